/** The API's routes about a day's other players. */

import * as v from "valibot";
import { RECORD } from "../lib/gameRecord";
import { Day, Whole } from "../lib/schemas";
import { addressOf, get, orRefusal, post } from "./client";
import { Row } from "./routes";

const Margin = v.pipe(v.number(), v.safeInteger());

const Reached = v.object({
  side: v.pipe(v.number(), v.picklist([0, 1])),
  value: Whole,
  trump: v.picklist(["S", "H", "D", "C"]),
  stake: v.pipe(v.number(), v.picklist([1, 2, 4])),
});
export type Reached = v.InferOutput<typeof Reached>;

const FieldDeal = v.object({
  passed_out: Whole,
  margins: v.array(v.tuple([Margin, Whole])),
  contracts: v.array(v.object({ ...Reached.entries, players: Whole, made: Whole })),
  other_contracts: Whole,
  you: v.nullable(
    v.object({ margin: Margin, contract: v.nullable(Reached), made: v.nullable(v.boolean()) }),
  ),
});
export type FieldDeal = v.InferOutput<typeof FieldDeal>;

const Band = v.object({ lowest: Whole, highest: Whole, players: Whole });
export type Band = v.InferOutput<typeof Band>;

/** Its counts include the asking player's ranked game, if there is one. */
const Field = v.object({
  closed: v.boolean(),
  players: Whole,
  you: v.nullable(Row),
  spread: v.array(Band),
  deals: v.array(FieldDeal),
});
export type Field = v.InferOutput<typeof Field>;

const Entry = v.object({ date: Day, players: Whole, entry: Row, game: v.object(RECORD) });
export type Entry = v.InferOutput<typeof Entry>;

const PastDays = v.object({ days: v.array(Day) });

/** Null while the day is open and the key, if any, has no game on it. */
export async function fetchField(date: string, key?: string): Promise<Field | null> {
  const request = key
    ? post("/api/field", Field, { date, player_key: key })
    : get("/api/field", Field, { date });
  const field = await orRefusal(request, ["day_open", "not_played"]);
  return typeof field === "string" ? null : field;
}

const ENTRY_REFUSALS = ["day_open", "not_published", "unknown_entry", "invalid_request"] as const;
export type EntryRefusal = (typeof ENTRY_REFUSALS)[number];

export function fetchEntry(id: string): Promise<Entry | EntryRefusal> {
  return orRefusal(get("/api/entry", Entry, { id }), ENTRY_REFUSALS);
}

export function recordAddress(id: string): string {
  return addressOf("/api/record", { id });
}

/** The month's days before today that had a challenge. */
export async function fetchPastDays(month: string): Promise<string[]> {
  return (await get("/api/days", PastDays, { month })).days;
}
