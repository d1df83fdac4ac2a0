import { assess } from "../../engine/analysis/client";
import type { Assessment } from "../../engine/analysis/types";
import { EngineError } from "../../engine/failures";
import { type GameRecord, recordBefore } from "../../lib/gameRecord";
import { layOut, type Problem } from "../../problems/problem";

export interface OwnProblem extends Problem {
  /** What the player did in the game. An earlier coach's mark may be none to this one. */
  mistake: Assessment;
}

/** Refused if the decision is no choice, as when another device's game took this one's place. */
export async function problemAt(game: GameRecord, decision: number): Promise<OwnProblem> {
  const played = game.decisions[decision];
  if (played === undefined) throw new EngineError("refused", "the game has no such decision");
  const record = recordBefore(game, decision);
  const [problem, mistake] = await Promise.all([layOut(record), assess(record, played)]);
  return { ...problem, mistake };
}
