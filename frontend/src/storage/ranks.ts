/** The final rank of the player's score on each closed day. */

import * as v from "valibot";
import { Day, Whole } from "../lib/schemas";
import { readListOf, Slot } from "./slot";

export const DayRank = v.object({ date: Day, score: Whole, rank: Whole, players: Whole });
export type DayRank = v.InferOutput<typeof DayRank>;

export const ranks = new Slot({
  name: "ranks",
  label: "tes classements",
  format: 1,
  read: readListOf(DayRank),
  initial: [],
});

export function keepRanks(found: DayRank[]): void {
  ranks.update((known) => [
    ...new Map([...known, ...found].map((each) => [`${each.date} ${each.score}`, each])).values(),
  ]);
}
