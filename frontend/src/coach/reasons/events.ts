/** What the playouts count, in French. Each clause follows its code in `review/events.py`. */

import type { Both, Cause, EventKind } from "../../engine/analysis/types";
import type { Move } from "../../lib/frames";
import { callName, capitalised, cardName, SEATS, theCard } from "../../text/cards";
import { type Cast, isCard } from "../words";
import { sayOdds } from "./odds";

export const PARTNER = SEATS[2];

export function ourSide({ isOwn }: Cast): string {
  return isOwn ? "ton camp" : "le camp de Sud";
}

/** "avec le roi de pique", "en passant". */
export function withMove(move: Move): string {
  if (isCard(move)) return `avec ${theCard(move)}`;
  if (move === "pass") return "en passant";
  return move.endsWith("coinche") ? `en ${move.slice(0, -1)}ant` : `avec ${callName(move)}`;
}

/** Opens on the move after which the event is likelier, so that no clause needs a negation. */
export function sayEventsOdds(
  { kind, about, times, layouts }: Extract<Cause, { times: unknown }> & { layouts: number },
  ways: Both<string>,
  cast: Cast,
): string {
  const [more, less] = times[0] > times[1] ? ([0, 1] as const) : ([1, 0] as const);
  const clause = CLAUSES[kind](namesOf(about ?? "", cast));
  const likelier = `${capitalised(ways[more])}, ${clause} ${sayOdds(times[more], layouts)}`;
  return `${likelier} ; ${ways[less]}, ${sayOdds(times[less], layouts)}.`;
}

interface Names {
  side: string;
  /** The event's card, and the same as one of South's. */
  card: string;
  ours: string;
  value: string;
}

function namesOf(about: string, cast: Cast): Names {
  const yours = `${about.startsWith("Q") ? "ta" : "ton"} ${cardName(about)}`;
  const card = theCard(about);
  return { side: ourSide(cast), card, ours: cast.isOwn ? yours : card, value: about };
}

const CLAUSES: Record<EventKind, (names: Names) => string> = {
  trick_won: ({ side }) => `${side} fait ce pli`,
  set_up: ({ ours }) => `${ours} fait un pli`,
  caught: ({ side, card }) => `${side} ramasse ${card}`,
  partner_ruffs: () => `${PARTNER} fait un pli à la coupe`,
  last_trick: ({ side }) => `${side} fait le dix de der`,
  capot: ({ side }) => `${side} fait tous les plis`,
  ruffed: ({ ours }) => `${ours} se fait couper`,
  captured: ({ ours }) => `${ours} tombe dans un pli adverse`,
  partner_ruffed: () => `${PARTNER} se fait couper un as ou un dix`,
  they_ruff: () => `l’adversaire fait un pli à la coupe`,
  they_ruff_twice: () => `l’adversaire fait au moins deux plis à la coupe`,
  their_capot: ({ side }) => `${side} finit capot`,
  we_make: ({ side }) => `${side} prend et réussit`,
  we_make_high: ({ side, value }) => `${side} réussit un contrat de ${value} ou plus`,
  we_fail: ({ side }) => `${side} prend et chute`,
  they_make: () => `l’adversaire prend et réussit`,
  they_fail: () => `l’adversaire prend et chute`,
  doubled_win: ({ side }) => `${side} gagne une donne coinchée`,
  doubled_loss: ({ side }) => `${side} perd une donne coinchée`,
  redoubled_win: ({ side }) => `${side} gagne une donne surcoinchée`,
  redoubled_loss: ({ side }) => `${side} perd une donne surcoinchée`,
  game_won: ({ side }) => `${side} gagne la partie sur cette donne`,
  game_lost: ({ side }) => `${side} perd la partie sur cette donne`,
};
