/** The way to the screen that takes a player's code. The code is a secret, so no address keeps it. */

import { effect, signal } from "@preact/signals";
import { keepInEntry } from "./historyEntry";
import { go, type Route, redirect, route, routeOf } from "./router";

/** A code that came in a link, or was pasted elsewhere, until that screen takes it. */
export const handedCode = signal("");

export function watchLinkCodes(): void {
  effect(() => {
    const at = route.value;
    if (at.screen !== "link" || !at.code) return;
    handedCode.value = at.code;
    redirect({ screen: "link" });
  });
}

/** In the history entry, since the page may be unloaded while the player fetches their code. */
export function goLinkAndReturn(): void {
  const returnTo = location.hash;
  go({ screen: "link" });
  keepInEntry({ returnTo });
}

export function whereAfterLinking(): Route {
  return routeOf(String(history.state?.returnTo ?? ""));
}
