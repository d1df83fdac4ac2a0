/**
 * What each call promises at a table of each bot. `tests/site/test_promises.py` reads the same
 * sentences, and holds the bots' hands to them.
 */

import type { Promised } from "../lib/frames";
import ALL from "./promises.json";

export interface Conventions {
  bots: string[];
  /**
   * By kind of call, the sentence for each number, or `any` for the others. In a sentence,
   * `{points}` stands for the number and `{example}` for its example, if it has one.
   */
  calls: Partial<Record<Promised[0], Partial<Record<number | "any", string>>>>;
  /** Cards that add up to each count. */
  examples: Partial<Record<number, string>>;
  /** The openings that the general table lists. */
  listed: number[];
  /** Its rows between those and the capot. */
  general: Partial<Record<string, string>>;
  note: string;
}

export function conventionsOf(bots: string | undefined): Conventions | undefined {
  return ALL.find((conventions) => conventions.bots.some((id) => id === bots));
}

/** Nothing for a pass. */
export function sayPromise([kind, points]: Promised, { calls, examples }: Conventions): string {
  const example = examples[points];
  return (calls[kind]?.[points] ?? calls[kind]?.any ?? "")
    .replace("{points}", String(points))
    .replace("{example}", example ? `, par exemple ${example}` : "");
}

/** The general table: each call's name, and what it promises. */
export function sayConventions(conventions: Conventions): [string, string | undefined][] {
  const say = (...promised: Promised): string => sayPromise(promised, conventions);
  return Object.entries({
    ...Object.fromEntries(conventions.listed.map((value) => [value, say("opening", value)])),
    ...conventions.general,
    Capot: say("capot", 0),
    Coinche: say("coinche", 0),
  });
}
