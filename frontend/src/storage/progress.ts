/** What the coach found in each finished game, in a few figures. */

import * as v from "valibot";
import { Hex, Whole } from "../lib/schemas";
import { packedList } from "./packing/packedList";
import { fields, hex, list, or, pair, via, whole, word } from "./packing/packers";
import { signed } from "./packing/values";
import { Slot } from "./slot";

const Signed = v.pipe(v.number(), v.safeInteger());
const Tenths = v.nullable(v.pipe(Whole, v.maxValue(1000)));
/** How many, and how many of them succeeded. */
const Tries = v.tuple([Whole, Whole]);
const Deals = v.object({ deals: Tries, margin: Signed });

/** The engine's `COACH`. A test keeps the two equal. */
const COACH = "coach-2";

export const Measured = v.object({
  seed: Hex,
  /** The coach whose scale the accuracies and the costs are on. The first left no name. */
  judge: v.optional(v.string()),
  accuracy: Tenths,
  bidding: Tenths,
  cardPlay: Tenths,
  /** By theme, for those that cost anything. */
  costs: v.record(v.string(), Whole),
  /** The player's own contracts. The three others count for the player's side. */
  contracts: Tries,
  coinches: Tries,
  attack: Deals,
  defence: Deals,
});
export type Measured = v.InferOutput<typeof Measured>;

const themes = word([
  "opening",
  "supporting",
  "competing",
  "coinche",
  "trumps",
  "defending",
  "signals",
  "ending",
]);
const tries = pair(whole, whole);
const deals = fields<Measured["attack"]>({ deals: tries, margin: signed });

/** The order of the fields and of the themes is part of the stored format. */
const packer = fields<Measured>({
  seed: hex,
  judge: or(undefined, word(["coach-2"])),
  accuracy: or(null, whole),
  bidding: or(null, whole),
  cardPlay: or(null, whole),
  costs: via(list(pair(themes, whole)), Object.entries, Object.fromEntries),
  contracts: tries,
  coinches: tries,
  attack: deals,
  defence: deals,
});

export const progress = new Slot({
  name: "progress",
  label: "tes progrès",
  format: 2,
  ...packedList(Measured, packer),
  initial: [],
});

export function isCurrent(game: Measured | undefined): game is Measured {
  return game?.judge === COACH;
}

/** A game that today's coach has measured stays as it is. */
export function keepMeasures(games: Measured[]): void {
  progress.update((known) => {
    const inOrder = [...known, ...games, ...known, ...[...games, ...known].filter(isCurrent)];
    return [...new Map(inOrder.map((game) => [game.seed, game])).values()];
  });
}
