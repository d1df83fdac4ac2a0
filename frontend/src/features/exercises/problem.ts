/** An exercise laid out again from its game, up to the decision and no further. */

import { assess, retrace } from "../../engine/analysis/client";
import type { Assessment } from "../../engine/analysis/types";
import { askEngine } from "../../engine/table/client";
import { EngineError } from "../../engine/WorkerClient";
import type { Frame, Trick } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import { recordBefore } from "../../lib/gameRecord";

export interface Problem {
  /** The game before the decision. */
  record: GameRecord;
  /** The table as the player saw it. */
  frame: Frame;
  earlierTricks: Trick[];
  /** What the player did in the game. An earlier coach's mark may be none to this one. */
  mistake: Assessment;
}

/** Refused if the decision is no choice, as when another device's game took this one's place. */
export async function problemAt(game: GameRecord, decision: number): Promise<Problem> {
  const played = game.decisions[decision];
  if (played === undefined) throw new EngineError("refused", "the game has no such decision");
  const record = recordBefore(game, decision);
  const [{ frames }, { deals }, mistake] = await Promise.all([
    askEngine(record),
    retrace(record),
    assess(record, played),
  ]);
  const frame = frames.at(-1);
  if (!frame || frame.table.legal.length < 2)
    throw new EngineError("refused", "the decision is no choice");
  const tricks = deals.at(-1)?.steps.map(({ after }) => after.trick) ?? [];
  const earlierTricks = tricks.filter(({ plays }) => plays.length === 4);
  return { record, frame, earlierTricks, mistake };
}
