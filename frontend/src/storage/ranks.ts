/** The final rank of the player's score on each closed day. */

import * as v from "valibot";
import { Day, Whole } from "../lib/schemas";
import { packedList } from "./packing/packedList";
import { fields, whole } from "./packing/packers";
import { day } from "./packing/values";
import { Slot } from "./slot";

export const DayRank = v.object({ date: Day, score: Whole, rank: Whole, players: Whole });
export type DayRank = v.InferOutput<typeof DayRank>;

export const ranks = new Slot({
  name: "ranks",
  label: "tes classements",
  format: 2,
  ...packedList(DayRank, fields<DayRank>({ date: day, score: whole, rank: whole, players: whole })),
  initial: [],
});

export function keepRanks(found: DayRank[]): void {
  ranks.update((known) => [
    ...new Map([...known, ...found].map((each) => [`${each.date} ${each.score}`, each])).values(),
  ]);
}
