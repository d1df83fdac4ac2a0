/** Keeps a friend's game with the player's own, so that their face-à-face outlasts the link. */

import { isSameRecord, isSameSetup, newRecord } from "../../lib/gameRecord";
import { kindOf } from "../../storage/kinds";
import { type Result, results } from "../../storage/results";
import { isDailySeed } from "../../sync/days";
import type { LinkedGame } from "./links/payload";

export function keepReply(own: Result, { record, name }: LinkedGame): void {
  if (!isSameSetup(own, record) || isDailySeed(own.seed)) return;
  const withReply = (result: Result): Result => {
    const { rival, replies = [] } = kindOf(result);
    const isKnown = [result, rival, ...replies].some(
      (game) => game && isSameRecord(newRecord(record, game.decisions), record),
    );
    if (isKnown) return result;
    return { ...result, replies: [...replies, { name, decisions: record.decisions }] };
  };
  results.update((list) => list.map((each) => (each.seed === own.seed ? withReply(each) : each)));
}
