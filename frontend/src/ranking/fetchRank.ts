/** The rank that a score has, or would have, on a day. The history needs it without the tournament. */

import * as v from "valibot";
import { get } from "../api/client";
import { Whole } from "../lib/schemas";

const Rank = v.object({ rank: Whole, players: Whole });
type Rank = v.InferOutput<typeof Rank>;

export function fetchRank(date: string, score: number): Promise<Rank> {
  return get("/api/rank", Rank, { date, score });
}
