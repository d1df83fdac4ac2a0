import { signal } from "@preact/signals";

/** True while the table shows a game that only a newer version of the site can play. */
export const needsUpdate = signal(false);
