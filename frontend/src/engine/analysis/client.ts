/**
 * The page's side of the analysis worker, which starts when asked and ends when unused.
 *
 * Each function rejects with an `EngineError`, whose `Failure` says whether calling again may work.
 * Import this file on demand, to keep it out of the first load.
 */

import type { Move } from "../../lib/frames";
import type { GameRecord, Setup } from "../../lib/gameRecord";
import { newRecord, recordOf } from "../../lib/gameRecord";
import { WorkerClient } from "../WorkerClient";
import type { JudgingStep, Results, Task } from "./protocol";
import type { Assessment, Hint, Judgement, Outcome, Progress, Retraced, StandIn } from "./types";

const IDLE_MS = 60_000;

/** Every deal and move of a game, finished or not. */
export function retrace(record: GameRecord): Promise<Retraced> {
  return ask({ kind: "retrace", record });
}

/** Only the sheet and the score. */
export function outcome(record: GameRecord): Promise<Outcome> {
  return ask({ kind: "outcome", record });
}

export type OnProgress = (judgement: Judgement, progress: Progress) => void;

/** Judges the player's real choices, in order. Rejects with the signal's reason if aborted. */
export function judge(
  record: GameRecord,
  onProgress: OnProgress,
  signal?: AbortSignal,
): Promise<Judgement[]> {
  return ask({ kind: "judge", record }, onProgress, signal);
}

/** Judges a move tried after the record's decisions. An illegal one is refused. */
export function assess(record: GameRecord, move: Move): Promise<Assessment> {
  return ask({ kind: "assess", record, move });
}

/** A move for the player after the record's decisions, which the coach would not mark. */
export function hint(record: GameRecord): Promise<Hint> {
  return ask({ kind: "hint", record });
}

/** The game that the bot `level` plays in the player's seat. */
export function standIn(setup: Setup, level: string): Promise<StandIn> {
  return ask({ kind: "standIn", record: newRecord(setup), level });
}

const client = new WorkerClient<Task, JudgingStep>(
  () => new Worker(new URL("./analyst.ts", import.meta.url), { type: "module" }),
  IDLE_MS,
);

function ask<Kind extends Task["kind"]>(
  task: Task & { kind: Kind },
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<Results[Kind]> {
  const onStep = ({ judgement, progress }: JudgingStep): void => onProgress?.(judgement, progress);
  return client.ask({ ...task, record: recordOf(task.record) }, { onStep, signal });
}
