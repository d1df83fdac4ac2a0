/** The service worker: after one visit the game opens without a network, and the rest once used. */

import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { rescueFirstRelease } from "./firstRelease";
import { scope } from "./scope";

declare const PRECACHED: { url: string; revision: string | null }[];
declare const ON_DEMAND: string[];
/** Those of `ON_DEMAND` that are bots' code. */
declare const OTHER_BOTS: string[];

const USED = "used";
/** In every page of ours. */
const PAGE_MARK = 'href="/icon.svg"';

/** A captive portal answers any address with its own page, and a cache would keep that for good. */
const onlyOurs = {
  async cacheWillUpdate({ request, response }: { request: Request; response: Response }) {
    if (response.status !== 200) return null;
    if (!response.headers.get("Content-Type")?.includes("html")) return response;
    const wantsPage = new URL(request.url).pathname.endsWith(".html");
    return wantsPage && (await response.clone().text()).includes(PAGE_MARK) ? response : null;
  },
};

addPlugins([onlyOurs]);
// Messaging apps add parameters of their own to a shared link.
precacheAndRoute(PRECACHED, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
const keptOnceUsed = new CacheFirst({ cacheName: USED, plugins: [onlyOurs] });
registerRoute(({ url }) => ON_DEMAND.includes(url.pathname), keptOnceUsed);
rescueFirstRelease();

// A game in progress may be against any bots, and must still resume offline after an update.
// Weights need no such care: their file's name is the same in every version.
scope.addEventListener("install", (event) => {
  if (!scope.registration.active) return;
  const keep = async (request: string): Promise<void> => {
    await Promise.all(keptOnceUsed.handleAll({ event, request }));
    if (!(await caches.match(request))) throw new Error(`${request} could not be kept`);
  };
  event.waitUntil(Promise.all(OTHER_BOTS.map(keep)));
});

// A new version waits until a page says that no game is on screen.
scope.addEventListener("message", () => void scope.skipWaiting());
scope.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([scope.clients.claim(), dropEarlierFiles()]));
});

async function dropEarlierFiles(): Promise<void> {
  const cache = await caches.open(USED);
  for (const request of await cache.keys()) {
    if (!ON_DEMAND.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}
