/** The service worker: after one visit, the whole site opens without a network. */

import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const PRECACHED: { url: string; revision: string | null }[];
declare const self: {
  addEventListener(type: "message" | "activate", listener: () => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

// Messaging apps add parameters of their own to a shared link.
precacheAndRoute(PRECACHED, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
registerRoute(({ url }) => url.pathname.endsWith(".bin"), new CacheFirst({ cacheName: "weights" }));

// A new version waits until a page says that no game is on screen.
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("activate", () => void self.clients.claim());
