/** The problems that `python -m scripts.problems` has vetted. */

import type { Move } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import type { Theme } from "../../lib/themes";
import LESSONS from "./bank.json";
import DAILY from "./daily.json";

/** The record stops just before the choice. */
export interface Proved extends GameRecord {
  theme: Theme;
  grade: 1 | 2 | 3;
  /** The lesson's rule that gives the answer. */
  point: string;
  best: Move;
  /** The most tempting wrong answer. */
  trap: Move;
  /** What each other answer gives away. In an auction, only these calls are offered. */
  losses: Record<Move, number>;
}

export const GRADES = { 1: "Facile", 2: "Moyen", 3: "Difficile" };

const DAY_MS = 86_400_000;

/** The easiest first. */
export function problemsOn(theme: Theme): Proved[] {
  return (LESSONS as unknown as Proved[]).filter((problem) => problem.theme === theme);
}

/** The seeds are hashes, so their order shuffles the themes. None returns before all have come. */
export function problemOfTheDay(day: string): Proved {
  const shuffled = [...(DAILY as unknown as Proved[])].sort((a, b) => (a.seed < b.seed ? -1 : 1));
  return shuffled[(Date.parse(day) / DAY_MS) % shuffled.length] as Proved;
}
