/** Every finished game, oldest first, with how far its score has got towards a board. */

import * as v from "valibot";
import { now } from "../lib/clock";
import { closingOf } from "../lib/dates";
import { isSameRecord, RECORD } from "../lib/gameRecord";
import { Day, Moment, Totals, Whole } from "../lib/schemas";
import { Mode } from "./modes";
import { packedList } from "./packing/packedList";
import {
  fields,
  flag,
  hex,
  list,
  or,
  pair,
  text,
  variant,
  via,
  whole,
  word,
} from "./packing/packers";
import { day, moment, moves } from "./packing/values";
import { askToPersist, Slot } from "./slot";

const Sending = v.variant("state", [
  v.object({ state: v.literal("unsent") }),
  v.object({ state: v.literal("queued") }),
  v.object({ state: v.literal("refused"), code: v.string() }),
  v.object({
    state: v.literal("ranked"),
    at: Moment,
    score: Whole,
    /** A game that came back from the server has none of these three. */
    best: v.optional(Whole),
    rank: v.optional(Whole),
    players: v.optional(Whole),
    /** Whether the boards hide the pseudonym for its words. */
    hidden: v.optional(v.boolean()),
  }),
]);
export type Sending = v.InferOutput<typeof Sending>;

export const Result = v.object({
  ...RECORD,
  /** Null but for a challenge begun on its own day. */
  date: v.nullable(Day),
  mode: v.optional(Mode),
  finishedAt: Moment,
  totals: Totals,
  score: Whole,
  sending: Sending,
  /** The games that friends sent back, on this one's setup. */
  replies: v.optional(v.array(v.object({ name: v.string(), decisions: RECORD.decisions }))),
});
export type Result = v.InferOutput<typeof Result>;

/** The order of the fields and of the words is part of the stored format. */
const packer = fields<Result>({
  seed: hex,
  bots: word(["classique-1", "classique-2", "expert-1", "expert-2", "classique-3", "expert-3"]),
  decisions: moves,
  date: or(null, day),
  mode: or(
    undefined,
    variant<"kind", Mode>("kind", {
      practice: { isAided: flag },
      duel: { name: text, decisions: moves },
      past: { date: day },
      retry: {
        from: whole,
        deal: whole,
        margin: via(text, String, Number),
        score: whole,
        back: text,
      },
      lesson: { knowsBelote: flag },
    }),
  ),
  finishedAt: moment,
  totals: pair(whole, whole),
  score: whole,
  sending: variant<"state", Sending>("state", {
    unsent: {},
    queued: {},
    refused: { code: text },
    ranked: {
      at: moment,
      score: whole,
      best: or(undefined, whole),
      rank: or(undefined, whole),
      players: or(undefined, whole),
      hidden: or(undefined, flag),
    },
  }),
  replies: or(undefined, list(fields({ name: text, decisions: moves }))),
});

export const results = new Slot({
  name: "results",
  label: "ton historique",
  format: 2,
  ...packedList(Result, packer),
  initial: [],
});

export function findResult(known: Result[], seed: string): Result | undefined {
  return known.find((result) => result.seed === seed);
}

export function addResult(result: Result): void {
  results.update((known) => (findResult(known, result.seed) ? known : [...known, result]));
  askToPersist();
}

/** Does nothing if the game has gone meanwhile: erased, or replaced by another device's. */
export function setSending(sent: Result, sending: Sending): void {
  const isSent = (each: Result): boolean => each.seed === sent.seed && isSameRecord(each, sent);
  if (!results.latest().some(isSent)) return;
  results.update((known) => known.map((each) => (isSent(each) ? { ...each, sending } : each)));
}

/** How long a challenge's board still takes scores. A free game's always does. */
export function timeToSend({ date }: Pick<Result, "date">): number {
  return date ? closingOf(date) - now.value : Infinity;
}

/** Whether the day closed before the score reached its board. A queued one may have reached it. */
export function isTooLate(result: Result): boolean {
  const { sending } = result;
  if (sending.state === "refused" && sending.code === "day_closed") return true;
  return sending.state !== "queued" && !isAnswered(result) && timeToSend(result) <= 0;
}

/** Whether the server has had its say, so that the player may be on the board. */
export function isAnswered({ sending }: Result): boolean {
  return sending.state === "ranked" || (sending.state === "refused" && !canBeMended(sending.code));
}

/** A refusal that another pseudonym would lift. */
function canBeMended(code: string): boolean {
  return code === "invalid_pseudonym";
}

export function isWon({ totals }: Pick<Result, "totals">): boolean {
  return totals[0] > totals[1];
}
