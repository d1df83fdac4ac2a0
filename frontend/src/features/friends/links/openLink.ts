/** From a link's payload to a finished game, as the engine replays it. */

import { outcome } from "../../../engine/analysis/client";
import type { Outcome } from "../../../engine/analysis/types";
import { isRefusal } from "../../../engine/failures";
import { type GameRecord, newRecord } from "../../../lib/gameRecord";
import { type LinkedGame, type PayloadProblem, readPayload } from "./payload";

export type LinkProblem = PayloadProblem | "refused" | "unfinished";

export interface ReplayedGame extends Omit<LinkedGame, "answered"> {
  outcome: Outcome;
}

export interface OpenedLink extends ReplayedGame {
  /** In a duel's result, the game that this one answers. */
  invitation?: ReplayedGame;
}

/** Rejects only if the engine could not run. */
export async function openLink(payload: string): Promise<OpenedLink | LinkProblem> {
  const linked = readPayload(payload);
  if (typeof linked === "string") return linked;
  const game = await replayLinked(linked);
  if (typeof game === "string" || !linked.answered) return game;
  const { name, decisions } = linked.answered;
  const invitation = await replayLinked({ record: newRecord(linked.record, decisions), name });
  return typeof invitation === "string" ? invitation : { ...game, invitation };
}

export async function replayLinked({
  record,
  name,
}: LinkedGame): Promise<ReplayedGame | LinkProblem> {
  const found = await outcomeIfLegal(record);
  // A level stands for other bots as time goes by: only an exact id names a game.
  if (found?.bots !== record.bots) return "refused";
  return found.score === null ? "unfinished" : { record, name, outcome: found };
}

async function outcomeIfLegal(record: GameRecord): Promise<Outcome | null> {
  try {
    return await outcome(record);
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}
