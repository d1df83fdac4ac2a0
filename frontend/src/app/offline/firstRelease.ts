/**
 * Moves on the pages of the first release. Such a page takes a day of newer bots for a damaged
 * game, and never updates while it shows that table, even if it is reloaded.
 */

import { BACK_TO_TABLE } from "./backToTable";
import { scope } from "./scope";

const ITS_BOTS = ["classique-1", "expert-1"];
/** An empty cache, which every worker since that release leaves behind. */
const LATER_RELEASE = "later-release";
/** Enough for a page that has just loaded to listen for a new worker, or for one to reload. */
const SETTLING_MS = 2000;
const PATIENCE_MS = 10_000;

export function rescueFirstRelease(): void {
  let isRescuing = false;

  const takeOverIfStuck = async (): Promise<void> => {
    isRescuing = await cannotPlayToday().catch(() => false);
    if (!isRescuing) return;
    await new Promise((done) => setTimeout(done, SETTLING_MS));
    void scope.skipWaiting();
  };
  scope.addEventListener("install", (event) => event.waitUntil(takeOverIfStuck()));

  scope.addEventListener("activate", (event) => {
    event.waitUntil(caches.open(LATER_RELEASE));
    // Not waited for: no page can load until the activation is over.
    if (isRescuing) void leadAwayFromTables();
  });
}

/** On a day that it can play, that release updates in its own time. */
async function cannotPlayToday(): Promise<boolean> {
  if (!scope.registration.active || (await caches.has(LATER_RELEASE))) return false;
  const answer = await fetch("/api/daily", { signal: AbortSignal.timeout(PATIENCE_MS) });
  return answer.ok && !ITS_BOTS.includes((await answer.json()).bots);
}

/**
 * A page that has not reloaded by itself is at a table. Only its fragment is changed: it then
 * reloads by its own rule, which spares a game that it could not save.
 */
async function leadAwayFromTables(): Promise<void> {
  const earlier = (await scope.clients.matchAll()).map(({ id }) => id);
  await new Promise((done) => setTimeout(done, SETTLING_MS));
  for (const tab of await scope.clients.matchAll()) {
    const url = new URL(BACK_TO_TABLE, tab.url);
    const isGame = ["/", "/index.html"].includes(url.pathname);
    if (isGame && earlier.includes(tab.id)) tab.navigate(url.href).catch(() => {});
  }
}
