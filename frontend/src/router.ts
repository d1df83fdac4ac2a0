/** The screen is named in the URL's fragment, so that a reload and the Back button both work. */

import { signal } from "@preact/signals";
import type { GameId } from "./storage/games";

export type Route =
  | { screen: "home" | "boards" | "history" | "settings" }
  | { screen: "table"; game: GameId }
  | { screen: "result"; seed: string };

const FIXED = { home: "#/", boards: "#/classement", history: "#/parties", settings: "#/reglages" };

export function hrefOf(to: Route): string {
  if (to.screen === "table") return to.game ? `#/defi/${to.game}` : "#/libre";
  if (to.screen === "result") return `#/resultat/${to.seed}`;
  return FIXED[to.screen];
}

function routeOf(hash: string): Route {
  const [, name, detail] = hash.split("/");
  if (name === "libre") return { screen: "table", game: null };
  if (name === "defi" && detail) return { screen: "table", game: detail };
  if (name === "resultat" && detail) return { screen: "result", seed: detail };
  const screens = Object.keys(FIXED) as (keyof typeof FIXED)[];
  return { screen: screens.find((screen) => FIXED[screen] === hash) ?? "home" };
}

export const route = signal(routeOf(location.hash));

addEventListener("hashchange", () => {
  route.value = routeOf(location.hash);
});

export function go(to: Route): void {
  history.pushState(null, "", hrefOf(to));
  route.value = to;
}

/** For a screen that Back should not return to. */
export function redirect(to: Route): void {
  history.replaceState(null, "", hrefOf(to));
  route.value = to;
}
