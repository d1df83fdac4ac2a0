/** What the measured games add up to. Each list is oldest first. */

import { THEMES, type Theme } from "../../lib/themes";
import type { Measured } from "../../storage/progress";

export const RECENT_GAMES = 10;
export const GAMES_DRAWN = 60;
/** The bots' mean accuracies: `python -m benchmarks.coach.marks`. */
export const LANDMARKS = { Classique: 80, Expert: 100 };

const GAMES_FOR_HABITS = 20;

type Accuracy = "accuracy" | "bidding" | "cardPlay";

/** The mean of the recent games, out of 100. Null if none of them had such a choice. */
export function levelOf(games: Measured[], of: Accuracy = "accuracy"): number | null {
  const tenths = games.slice(-RECENT_GAMES).flatMap((game) => game[of] ?? []);
  return tenths.length ? sum(tenths) / tenths.length / 10 : null;
}

/** The two themes that cost most of late, each with its cost for a game. */
export function costliestThemes(games: Measured[]): [Theme, number][] {
  const recent = games.slice(-GAMES_FOR_HABITS);
  const costOf = (theme: Theme): number => sum(recent.map(({ costs }) => costs[theme] ?? 0));
  return THEMES.map((theme): [Theme, number] => [theme, costOf(theme) / recent.length])
    .filter(([, cost]) => cost > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2);
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
