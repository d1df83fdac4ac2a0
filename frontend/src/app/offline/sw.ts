/** The service worker: after one visit the game opens without a network, and the rest once used. */

import { addPlugins, cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { scope } from "./scope";

declare const PRECACHED: { url: string; revision: string | null }[];
declare const ON_DEMAND: string[];
/** The file of `ON_DEMAND` that the coach judges with. */
declare const COACH_WEIGHTS: string;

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

scope.addEventListener("install", (event) => {
  if (scope.registration.active) event.waitUntil(keepWhatWorkedOffline(event));
});

// A new version waits until a page says that no game is on screen. More may have been used by then.
scope.addEventListener("message", (event) => {
  event.waitUntil(keepWhatWorkedOffline(event).then(() => scope.skipWaiting()));
});
scope.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([scope.clients.claim(), dropEarlierFiles()]));
});

/** Fails if a file cannot be had, so that the version in place stays, and still works. */
async function keepWhatWorkedOffline(event: Event): Promise<void> {
  const requests = await (await caches.open(USED)).keys();
  const keep = async (request: string): Promise<void> => {
    await Promise.all(keptOnceUsed.handleAll({ event, request }));
    if (!(await caches.match(request))) throw new Error(`${request} could not be kept`);
  };
  await Promise.all(successorsOf(requests.map(({ url }) => url)).map(keep));
}

/**
 * Each version cuts its code into other files, so one that was used brings them all: a game in
 * progress may be against any bots. Weights keep their names, but the coach may change its own.
 */
function successorsOf(used: string[]): string[] {
  const isWeights = (url: string): boolean => url.endsWith(".bin");
  const code = used.length ? ON_DEMAND.filter((url) => !isWeights(url)) : [];
  return used.some(isWeights) ? [...code, COACH_WEIGHTS] : code;
}

async function dropEarlierFiles(): Promise<void> {
  const cache = await caches.open(USED);
  for (const request of await cache.keys()) {
    if (!ON_DEMAND.includes(new URL(request.url).pathname)) await cache.delete(request);
  }
}
