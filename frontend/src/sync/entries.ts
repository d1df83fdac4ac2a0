/** Adds the player's entries on the boards to the history, whichever device sent them. */

import type { Entry } from "../api/player";
import { isSameRecord } from "../lib/gameRecord";
import { notify } from "../lib/notices";
import { forgetGame, games, idOf } from "../storage/games";
import { kindOf } from "../storage/kinds";
import { type Result, results } from "../storage/results";

export function keepEntries(entries: Entry[]): void {
  if (!entries.length) return;
  const bySeed = new Map(results.latest().map((result) => [result.seed, result]));
  const finishedHere = new Set(bySeed.keys());
  let hasChanged = false;
  for (const entry of entries) {
    const own = bySeed.get(entry.game.seed);
    const agreed = agree(own, entry);
    bySeed.set(agreed.seed, agreed);
    hasChanged ||= agreed !== own;
  }
  if (!hasChanged) return;
  results.update(() =>
    [...bySeed.values()].sort((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt)),
  );
  for (const game of games.latest()) {
    const { isKept, name } = kindOf(game);
    if (!isKept || finishedHere.has(game.seed) || !bySeed.has(game.seed)) continue;
    forgetGame(idOf(game));
    notify(`${name} : tu as déjà envoyé ces donnes depuis un autre appareil, et ce score compte.`);
  }
}

/** A game that was finished here stays in the history, even if another one counts. */
function agree(own: Result | undefined, { game, date, score, totals, sent_at }: Entry): Result {
  const sending = { state: "ranked", at: sent_at, score } as const;
  if (!own) return { ...game, date, finishedAt: sent_at, totals, score, sending };
  if (isSameRecord(own, game)) return own.sending.state === "ranked" ? own : { ...own, sending };
  if (date === null || own.date !== date) return own;
  return { ...own, sending: { state: "refused", code: "already_played" } };
}
