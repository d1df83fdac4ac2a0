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
import type { Results, Task, WorkStep } from "./protocol";
import type {
  Assessment,
  Comparison,
  Hint,
  Judged,
  Outcome,
  Reason,
  Rescue,
  Retraced,
  RetracedDeal,
  StandIn,
} from "./types";

const IDLE_MS = 60_000;

/** For long work. It rejects with the signal's reason if aborted. */
export interface Watch {
  onStep?(step: WorkStep): void;
  signal?: AbortSignal;
}

/** Every deal and move of a game, finished or not. For a review, the coach downloads meanwhile. */
export function retrace(record: GameRecord, isForReview = false): Promise<Retraced> {
  return ask({ kind: "retrace", record, isForReview });
}

/** Only the sheet and the score. */
export function outcome(record: GameRecord): Promise<Outcome> {
  return ask({ kind: "outcome", record });
}

/** Judges the player's real choices, in order. */
export function judge(record: GameRecord, watch?: Watch): Promise<Judged> {
  return ask({ kind: "judge", record }, watch);
}

/** Why one move beats another, at one of the record's choices or just after its last decision. */
export function explain(
  record: GameRecord,
  { decision, played, better }: Comparison & { decision: number },
  watch?: Watch,
): Promise<Reason> {
  return ask({ kind: "explain", record, decision, played, better }, watch);
}

/** A deal as it goes after another move at that decision, with the expert to finish it. */
export function otherLine(record: GameRecord, decision: number, move: Move): Promise<RetracedDeal> {
  return ask({ kind: "otherLine", record, decision, move });
}

/** Null if no other move is found to save that deal. */
export function hindsight(record: GameRecord, deal: number, watch?: Watch): Promise<Rescue | null> {
  return ask({ kind: "hindsight", record, deal }, watch);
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

const client = new WorkerClient<Task, WorkStep>(
  () => new Worker(new URL("./analyst.ts", import.meta.url), { type: "module" }),
  IDLE_MS,
);

function ask<Kind extends Task["kind"]>(
  task: Task & { kind: Kind },
  watch?: Watch,
): Promise<Results[Kind]> {
  return client.ask({ ...task, record: recordOf(task.record) }, watch);
}
