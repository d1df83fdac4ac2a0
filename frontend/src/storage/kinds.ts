/** Every kind of game, and all that differs between them. No other file tells kinds apart. */

import type { Rival } from "../lib/gameRecord";
import { type GameId, type ModeName, type Route, routeOf } from "../lib/router";
import { dayName } from "../text/numbers";
import type { Mode } from "./modes";

export interface Kind {
  /** One game of each id can be in progress. */
  id: GameId;
  name: string;
  /** The day whose deals these are, whenever they are played. */
  day: string | null;
  /** `tools` are a hint, the trumps still out and undo. A `guide` allows only its own move. */
  aids: "none" | "tools" | "guide";
  /** Which of its two sets of words the guide uses. */
  knowsBelote?: boolean;
  /** What the game becomes once a tool has been used, if that changes it. */
  onceAided?: Mode;
  /** Whether the page offers to send the score. */
  isRanked: boolean;
  /** Whether the finished game joins the player's history. */
  isKept: boolean;
  /** What a new game begun from this one is, if not a plain free game. */
  again?: Mode;
  /** Where the player's own part begins: nothing earlier is shown again, or undone. */
  start: { decision: number; deal: number };
  endsAfterOneDeal: boolean;
  /** The last result's button, and where it leads if not to the game's result. */
  exit: { label: string; to?: Route };
  /** The friend's game whose invitation this one took up. */
  rival?: Rival;
  /** The games of friends who took up this one's. */
  replies?: Rival[];
  /** How the same deal and the same game went before. */
  firstTime?: { margin: number; score: number; review: string };
}

/** A game in progress, or a finished one. */
export type AnyGame = { bots: string; mode?: Mode; replies?: Rival[] } & (
  | { day: { date: string } | null }
  | { date: string | null }
);

export const PRACTICE: Mode = { kind: "practice", isAided: false };

const USUAL = {
  day: null,
  aids: "none",
  isRanked: true,
  isKept: true,
  start: { decision: 0, deal: 0 },
  endsAfterOneDeal: false,
  exit: { label: "Voir le résultat" },
} as const;

const KINDS = {
  daily: (date: string): Kind => ({ ...USUAL, id: date, name: challengeName(date), day: date }),
  free: (level: string): Kind => ({ ...USUAL, id: null, name: `Partie ${level}` }),
  practice: (mode: ModeOf<"practice">): Kind => ({
    ...USUAL,
    id: mode.kind,
    name: "Entraînement",
    aids: "tools",
    onceAided: { ...mode, isAided: true },
    isRanked: !mode.isAided,
    again: PRACTICE,
  }),
  duel: ({ kind, name, decisions }: ModeOf<"duel">): Kind => ({
    ...USUAL,
    id: kind,
    name: "Duel",
    rival: { name, decisions },
  }),
  past: ({ kind, date }: ModeOf<"past">): Kind => ({
    ...USUAL,
    id: kind,
    name: challengeName(date),
    day: date,
    isRanked: false,
  }),
  retry: ({ kind, from, deal, margin, score, back }: ModeOf<"retry">): Kind => ({
    ...USUAL,
    id: kind,
    name: "Partie rejouée",
    aids: "tools",
    isRanked: false,
    isKept: false,
    start: { decision: from, deal },
    exit: { label: "Retour à la revue", to: routeOf(back) },
    firstTime: { margin, score, review: back },
  }),
  lesson: ({ kind, knowsBelote }: ModeOf<"lesson">): Kind => ({
    ...USUAL,
    id: kind,
    name: "Première donne",
    aids: "guide",
    knowsBelote,
    isRanked: false,
    isKept: false,
    endsAfterOneDeal: true,
    exit: { label: "Terminer", to: { screen: "learn", step: "fin" } },
  }),
} satisfies Record<ModeName | "daily" | "free", unknown>;

type ModeOf<Name extends ModeName> = Extract<Mode, { kind: Name }>;

export function kindOf(game: AnyGame): Kind {
  const kind = kindAsBegun(game);
  const { replies } = game;
  return replies ? { ...kind, replies, name: kind.rival ? kind.name : "Duel lancé" } : kind;
}

/** `kindOf(game).day`, quick enough for a whole history: it writes no name. */
export function dayOf({ mode, date }: { mode?: Mode; date: string | null }): string | null {
  if (mode) return mode.kind === "past" ? mode.date : null;
  return date;
}

function kindAsBegun(game: AnyGame): Kind {
  if (game.mode) return (KINDS[game.mode.kind] as (mode: Mode) => Kind)(game.mode);
  const isFinished = "date" in game;
  const date = isFinished ? game.date : game.day?.date;
  return date ? KINDS.daily(date) : KINDS.free(isFinished ? levelOf(game.bots) : "libre");
}

export function challengeName(date: string): string {
  return `Défi du ${dayName(date)}`;
}

export function levelOf(bots: string): string {
  return bots.replace(/-\d+$/, "");
}
