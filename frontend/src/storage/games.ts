/** The games in progress: one for each day begun, and at most one of each other kind. */

import { computed } from "@preact/signals";
import * as v from "valibot";
import type { Challenge } from "../lib/challenge";
import type { GameRecord } from "../lib/gameRecord";
import { newRecord, RECORD, recordOf } from "../lib/gameRecord";
import type { GameId } from "../lib/router";
import { Day, Moment, Whole } from "../lib/schemas";
import { kindOf } from "./kinds";
import { Mode } from "./modes";
import { findResult, type Result, results } from "./results";
import { readListOf, Slot } from "./slot";

export const SavedGame = v.object({
  ...RECORD,
  day: v.nullable(v.object({ date: Day, endsAt: Moment, closesAt: Moment })),
  /** How many deals' results the player has read, so that a reload shows the one still open. */
  dealsRead: Whole,
  mode: v.optional(Mode),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

export const games = new Slot({
  name: "games",
  label: "une partie en cours",
  format: 1,
  read: readListOf(SavedGame),
  initial: [],
  // A finished game leaves this slot only once its result is stored.
  follows: results,
});

/** A finished game stays saved until its last deal's result has been read. */
export const unfinishedGames = computed(() =>
  games.value.filter((game) => !isFinished(game, results.value)),
);

/** Left before their end was seen, and so before their score was offered for sending. */
export const gamesWithUnseenEnd = computed(() =>
  games.value.filter(
    (game) =>
      kindOf(game).isKept && findResult(results.value, game.seed)?.sending.state === "unsent",
  ),
);

/** A game that leaves no result may share its seed with one that did. */
export function isFinished(game: SavedGame, finished: Result[]): boolean {
  return kindOf(game).isKept && findResult(finished, game.seed) !== undefined;
}

export function idOf(game: SavedGame): GameId {
  return kindOf(game).id;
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

/** Abandons the game of that kind in progress, if there is one. Returns the new game's id. */
export function beginGame(record: GameRecord, mode?: Mode): GameId {
  const game = { ...recordOf(record), day: null, mode };
  const { id, start } = kindOf(game);
  saveGame({ ...game, dealsRead: start.deal });
  return id;
}

export function beginChallenge(challenge: Challenge): void {
  const { date, ends_at: endsAt, closes_at: closesAt } = challenge;
  if (findGame(games.latest(), date)) return;
  saveGame({ ...newRecord(challenge), day: { date, endsAt, closesAt }, dealsRead: 0 });
}
