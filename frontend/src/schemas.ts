/** Shapes shared by what is read from storage, from a transfer code and from the API. */

import * as v from "valibot";

export const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Totals = v.strictTuple([Whole, Whole]);

export const Moment = v.pipe(
  v.string(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);
export const Day = v.pipe(Moment, v.isoDate());

export const COURSE = { seed: Hex, bots: v.string(), decisions: v.array(v.string()) };
