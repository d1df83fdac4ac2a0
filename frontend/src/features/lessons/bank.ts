/** The problems that `python -m scripts.problems` has proved. */

import type { Principle, Reason } from "../../engine/analysis/types";
import type { Move } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import type { Theme } from "../../lib/themes";
import PROBLEMS from "./bank.json";

/** The record stops just before the choice. */
export interface Proved extends GameRecord {
  theme: Theme;
  grade: 1 | 2 | 3;
  best: Move;
  principle: Principle | null;
  /** What each other answer gives away. In an auction, only these calls are offered. */
  losses: Record<Move, number>;
  proof: { isCount: boolean; layouts: number };
  /** The most tempting wrong answer, which `reason` compares with the best. */
  trap: Move;
  reason: Reason;
}

export const GRADES = { 1: "Facile", 2: "Moyen", 3: "Difficile" };

const BANK = PROBLEMS as unknown as Proved[];
const DAY_MS = 86_400_000;

/** The easiest first. */
export function problemsOn(theme: Theme): Proved[] {
  return BANK.filter((problem) => problem.theme === theme);
}

/** The seeds are hashes, so their order shuffles the themes. None returns before all have come. */
export function problemOfTheDay(day: string): Proved {
  const shuffled = [...BANK].sort((a, b) => (a.seed < b.seed ? -1 : 1));
  return shuffled[(Date.parse(day) / DAY_MS) % BANK.length] as Proved;
}
