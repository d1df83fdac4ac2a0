/** A game as the one row of moments through which the review steps. */

import type { Position, Retraced, RetracedDeal, Step } from "../engine/analysis/types";

export interface Stop {
  /** The deal's place in the sheet. */
  number: number;
  deal: RetracedDeal;
  /** A deal's start and its result both show the hands as dealt. */
  move: Step | "start" | "result";
  position: Position;
  /** Counted from 1. Null but for a card. */
  trick: number | null;
}

/** Where to open a review. Both count from 0. */
export type Opening = { deal: number } | { decision: number };

export function stopsOf({ deals }: Retraced): Stop[] {
  return deals.flatMap(stopsOfDeal);
}

export function stopsOfDeal(deal: RetracedDeal, number: number): Stop[] {
  const asDealt = { number, deal, position: deal.start, trick: null };
  let tricks = 0;
  const moves = deal.steps.map((step) => {
    const cardsDown = step.after.trick.plays.length;
    if (cardsDown === 1) tricks++;
    return { number, deal, move: step, position: step.after, trick: cardsDown ? tricks : null };
  });
  return [{ ...asDealt, move: "start" }, ...moves, { ...asDealt, move: "result" }];
}

export function stepOf({ move }: Stop): Step | null {
  return typeof move === "string" ? null : move;
}

/** Null if the game has no such deal or decision. */
export function indexOfOpening(stops: Stop[], opening: Opening): number | null {
  const index = stops.findIndex((stop) =>
    "deal" in opening ? stop.number === opening.deal : stepOf(stop)?.decision === opening.decision,
  );
  return index < 0 ? null : index;
}
