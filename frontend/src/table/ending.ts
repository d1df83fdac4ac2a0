/** What becomes of a game once it is over. */

import { serverTime } from "../lib/clock";
import type { Report } from "../lib/frames";
import { recordOf } from "../lib/gameRecord";
import type { Route } from "../lib/router";
import type { SavedGame } from "../storage/games";
import { kindOf } from "../storage/kinds";
import { addResult, findResult, results } from "../storage/results";

/** At once, and not when the last card has been shown: the tab may be closed before that. */
export function keepIfFinished(game: SavedGame, { bots, sheet, score }: Report): void {
  const { day, mode } = game;
  const totals = sheet.at(-1)?.totals;
  if (score === null || !totals || !kindOf(game).isKept) return;
  const finishedAt = new Date(serverTime()).toISOString();
  const date = day?.date ?? null;
  addResult({
    ...recordOf(game),
    bots,
    date,
    mode,
    finishedAt,
    totals,
    score,
    sending: { state: "unsent" },
  });
}

/** Where the table leads when its game is no longer saved. */
export function whereAfter(game: SavedGame | undefined): Route {
  const exit = game && kindOf(game).exit.to;
  if (exit) return exit;
  const isFinished = game && findResult(results.latest(), game.seed);
  return isFinished ? { screen: "result", seed: game.seed } : { screen: "home" };
}
