/** What is used of a service worker's globals, whose own types clash with the page's. */

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Tab {
  id: string;
  url: string;
  navigate(url: string): Promise<unknown>;
}

interface Scope {
  addEventListener(
    type: "install" | "activate" | "message",
    listener: (event: Lasting & Event) => void,
  ): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<Tab[]> };
}

export const scope = self as unknown as Scope;
