/** The screen is named in the URL's fragment, so that a reload and the Back button both work. */

import { signal } from "@preact/signals";

/** The screens that load on demand. Links that players have shared hold these paths. */
const PATHS = {
  boards: "classement",
  history: "parties",
  settings: "reglages",
  review: "revue",
  exercises: "erreurs",
  comparison: "tournoi",
  calendar: "calendrier",
  invitation: "invitation",
  duel: "face-a-face",
  sharedGame: "partage",
  rankedGame: "classee",
  learn: "apprendre",
  club: "club",
  joinClub: "rejoindre",
  link: "lier",
  progress: "progres",
  lessons: "lecons",
  problem: "probleme",
};
export type SideScreen = keyof typeof PATHS;

const TABLE_PATHS = {
  practice: "entrainement",
  duel: "duel",
  past: "ancien-defi",
  retry: "reprise",
  lesson: "premiere-donne",
};

export type ModeName = keyof typeof TABLE_PATHS;

/** Which game in progress: a day's date, a mode's name, or null for the plain free game. */
export type GameId = string | null;

export type Route =
  | { screen: "home" }
  | { screen: "table"; game: GameId }
  | { screen: "result"; seed: string }
  /** `detail` is the rest of the fragment, unchecked. */
  | { screen: SideScreen; detail?: string };

export function hrefOf(to: Route): string {
  switch (to.screen) {
    case "home":
      return "#/";
    case "table":
      if (to.game === null) return "#/libre";
      return Object.hasOwn(TABLE_PATHS, to.game)
        ? `#/${TABLE_PATHS[to.game as ModeName]}`
        : `#/defi/${to.game}`;
    case "result":
      return `#/resultat/${to.seed}`;
    default:
      return `#/${PATHS[to.screen]}${to.detail ? `/${to.detail}` : ""}`;
  }
}

export function routeOf(hash: string): Route {
  // Some mail programs encode the slashes of a link.
  const [, path, ...rest] = hash.split(/\/|%2F/i);
  const detail = rest.join("/");
  const named = <Name extends string>(paths: Record<Name, string>): Name | undefined =>
    (Object.keys(paths) as Name[]).find((name) => paths[name] === path);
  if (path === "libre") return { screen: "table", game: null };
  if (path === "defi" && detail) return { screen: "table", game: detail };
  if (path === "resultat" && detail) return { screen: "result", seed: detail };
  const game = named(TABLE_PATHS);
  if (game) return { screen: "table", game };
  const screen = named(PATHS);
  return screen ? { screen, detail } : { screen: "home" };
}

export const route = signal(routeOf(location.hash));

export function followAddress(): void {
  route.value = routeOf(location.hash);
}

addEventListener("hashchange", ({ newURL }) => {
  // Not for an entry that `dialogEntries.ts` steps over, or has put right since.
  if (newURL === location.href && !history.state?.passage) followAddress();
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
