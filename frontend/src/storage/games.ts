/** The games in progress: at most one free game, and one for each day begun. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import { randomHex } from "../random";
import { COURSE, Day, Moment, Whole } from "../schemas";
import type { Challenge } from "../server/api";
import { findResult, results } from "./results";
import type { Level } from "./settings";
import { readListOf, Slot } from "./slot";

export const SavedGame = v.object({
  ...COURSE,
  day: v.nullable(v.object({ date: Day, endsAt: Moment, closesAt: Moment })),
  /** How many deals' results the player has read, so that a reload shows the one still open. */
  dealsRead: Whole,
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** A day's date, or null for the free game. */
export type GameId = string | null;

export const games = new Slot("games", "une partie en cours", readListOf(SavedGame), []);

/** A finished game stays saved until its last deal's result has been read. */
export const unfinishedGames = computed(() =>
  games.value.filter((game) => !findResult(results.value, game.seed)),
);

export function idOf(game: SavedGame): GameId {
  return game.day?.date ?? null;
}

export function findGame(list: SavedGame[], id: GameId): SavedGame | undefined {
  return list.find((game) => idOf(game) === id);
}

export function saveGame(game: SavedGame): void {
  games.update((list) => [...list.filter((each) => idOf(each) !== idOf(game)), game]);
}

export function forgetGame(id: GameId): void {
  games.update((list) => list.filter((game) => idOf(game) !== id));
}

/** Abandons the free game in progress, if there is one. */
export function beginFreeGame(level: Level): void {
  saveGame({ seed: randomHex(), bots: level, decisions: [], day: null, dealsRead: 0 });
}

export function beginChallenge({ date, seed, bots, ends_at, closes_at }: Challenge): void {
  if (findGame(games.latest(), date)) return;
  const day = { date, endsAt: ends_at, closesAt: closes_at };
  saveGame({ seed, bots, decisions: [], day, dealsRead: 0 });
}
