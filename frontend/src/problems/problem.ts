/** A position laid out again from a game, up to one of the player's choices and no further. */

import { retrace } from "../engine/analysis/client";
import { EngineError } from "../engine/failures";
import { askEngine } from "../engine/table";
import type { Frame, Trick } from "../lib/frames";
import type { GameRecord } from "../lib/gameRecord";

export interface Problem {
  /** The game before the choice. */
  record: GameRecord;
  /** The table as the player sees it. */
  frame: Frame;
  earlierTricks: Trick[];
}

/** Refused if the player has no choice to make after the record's last decision. */
export async function layOut(record: GameRecord): Promise<Problem> {
  const [{ frames }, { deals }] = await Promise.all([askEngine(record), retrace(record)]);
  const frame = frames.at(-1);
  if (!frame || frame.table.legal.length < 2) {
    throw new EngineError("refused", "the decision is no choice");
  }
  const tricks = deals.at(-1)?.steps.map(({ after }) => after.trick) ?? [];
  return { record, frame, earlierTricks: tricks.filter(({ plays }) => plays.length === 4) };
}
