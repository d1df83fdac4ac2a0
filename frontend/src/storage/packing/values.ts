/** Packers for the game's own values. The order of each list is part of the stored format. */

import * as v from "valibot";
import { Moment } from "../../lib/schemas";
import { flag, list, type Packer, pair, sound, text, via, whole, word } from "./packers";

const inEachSuit = (names: string[]): string[] =>
  names.flatMap((name) => [..."SHDC"].map((suit) => name + suit));

export const moves = list(
  word([
    ...inEachSuit([..."789TJQKA"]),
    ...inEachSuit(["80", "90", "100", "110", "120", "130", "140", "150", "160", "capot"]),
    ...["pass", "coinche", "surcoinche"],
  ]),
);

export const signed = via<number, [boolean, number]>(
  pair(flag, whole),
  (value) => [value < 0, Math.abs(value)],
  ([isNegative, size]) => (isNegative ? -size : size),
);

const DAY_MS = 86_400_000;
const YEAR_1900 = Date.UTC(1900, 0);
const YEAR_3000 = Date.UTC(3000, 0);

function isoAfter1900(ms: number): string {
  return new Date(sound(YEAR_1900 + ms, YEAR_1900 + ms < YEAR_3000)).toISOString();
}

export const day: Packer<string> = via(
  whole,
  (value) => (Date.parse(value) - YEAR_1900) / DAY_MS,
  (days) => isoAfter1900(days * DAY_MS).slice(0, 10),
);

/** A moment that is not written as the page writes it is spelt out, after a zero. */
export const moment: Packer<string> = {
  write(value) {
    const ms = Date.parse(value) - YEAR_1900;
    const isUsual = ms > 0 && new Date(value).toISOString() === value;
    return isUsual ? whole.write(ms) : whole.write(0) + text.write(value);
  },
  read(line) {
    const ms = whole.read(line);
    return ms ? isoAfter1900(ms) : v.parse(Moment, text.read(line));
  },
};
