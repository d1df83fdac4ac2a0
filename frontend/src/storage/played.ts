/** What this device has done with a day, or with a seed. */

import { computed } from "@preact/signals";
import type { Route } from "../lib/router";
import { idOf, type SavedGame, unfinishedGames } from "./games";
import { dayOf, kindOf } from "./kinds";
import { type Result, results } from "./results";

/** Reversed, so that a day's first result is the one that stays. */
const resultsByDay = computed(
  () => new Map([...results.value].reverse().map((result) => [dayOf(result), result])),
);

export function resultOn(date: string): Result | undefined {
  return resultsByDay.value.get(date);
}

export function gameOn(date: string): SavedGame | undefined {
  return unfinishedGames.value.find((game) => kindOf(game).day === date);
}

/** The game in progress that seeing this seed's cards would spoil. */
export function gameWithSeed(seed: string): SavedGame | undefined {
  return unfinishedGames.value.find((game) => game.seed === seed && kindOf(game).isKept);
}

export function tableOf(game: SavedGame): Route {
  return { screen: "table", game: idOf(game) };
}
