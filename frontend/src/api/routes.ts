/** The routes of everyday play: the day's challenge, the boards, and the player's scores. */

import * as v from "valibot";
import { Challenge } from "../lib/challenge";
import { learnTime } from "../lib/clock";
import type { GameRecord } from "../lib/gameRecord";
import { recordOf } from "../lib/gameRecord";
import { Totals, Whole } from "../lib/schemas";
import type { BodyOf } from "./client";
import { get, orRefusal, post } from "./client";

const LONGEST_DAY_S = 25 * 3600;

export const Row = v.object({
  id: v.string(),
  rank: Whole,
  pseudonym: v.string(),
  tag: v.string(),
  score: Whole,
  totals: Totals,
});
export type Row = v.InferOutput<typeof Row>;

const Page = v.object({
  entries: v.array(Row),
  players: Whole,
  next_cursor: v.nullable(v.string()),
});
export type Page = v.InferOutput<typeof Page>;

const Standing = v.object({ entry: v.nullable(Row), players: Whole });
export type Standing = v.InferOutput<typeof Standing>;

const Receipt = v.object({
  score: Whole,
  best: Whole,
  rank: Whole,
  players: Whole,
  hidden: v.optional(v.boolean()),
});
export type Receipt = v.InferOutput<typeof Receipt>;

export type Board =
  { board: "daily"; date: string } | { board: "free"; level: string; month: string };

export async function fetchChallenge(): Promise<Challenge> {
  return get("/api/daily", Challenge, {}, ({ ends_at }, headers) => {
    // The answer stays fresh until the day's end, so its remaining life tells the time. `Date` does
    // not: on a cached answer it may be the cache's or the origin's.
    const life = Number(/max-age=(\d+)/.exec(headers.get("Cache-Control") ?? "")?.[1]);
    const left = life - Number(headers.get("Age"));
    if (Math.abs(left) <= LONGEST_DAY_S) learnTime(Date.parse(ends_at) - left * 1000);
  });
}

/** Null for a day that nobody opened. */
export async function fetchDay(date: string): Promise<Challenge | null> {
  const day = await orRefusal(get("/api/daily", Challenge, { date }), ["unknown_day"]);
  return day === "unknown_day" ? null : day;
}

export function fetchPage(board: Board, limit: number, cursor: string | null): Promise<Page> {
  return get("/api/leaderboard", Page, { ...board, limit, ...(cursor && { cursor }) });
}

export function fetchStanding(board: Board, key: string): Promise<Standing> {
  return post("/api/standing", Standing, { ...board, player_key: key });
}

export function sendScore(
  result: GameRecord & { date: string | null },
  { key, pseudonym }: { key: string; pseudonym: string },
): Promise<Receipt> {
  const { date } = result;
  // The document lists the ids of its own day. Whether it knows this one is for the server to say.
  const bots = result.bots as BodyOf<"/api/scores">["game"]["bots"];
  const game = { format: 1, ...recordOf(result), bots } as const;
  return post("/api/scores", Receipt, { pseudonym, player_key: key, game, ...(date && { date }) });
}
