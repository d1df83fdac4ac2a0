/** Where and when cards start to move. Most of the movements are in `motion.css`. */

import type { Card, Seat, TableEvent } from "../lib/frames";

/** The player's card, between their tap and the engine's frame. */
export interface Flight {
  card: Card;
  milliseconds: number;
}

/** The place in the deck, from 0 to 31, of the packet that brings a seat its nth card. */
export function dealtAt(event: TableEvent, seat: Seat, nth: number): number {
  if (event.kind !== "deal") return 0;
  let index = event.order.flatMap((receiver, at) => (receiver === seat ? [at] : []))[nth] ?? 0;
  while (event.order[index - 1] === seat) index--;
  return index;
}

/**
 * Sends a card of the hand to its spot in the trick, and leaves it there. The compositor moves what
 * is already drawn, so this starts sooner than drawing the card anew would.
 */
export function flyToTrick(card: HTMLElement, milliseconds: number): Animation {
  const from = card.getBoundingClientRect();
  const to = document.querySelector(".landing")?.getBoundingClientRect() ?? from;
  const scale = to.width / (card.firstElementChild as HTMLElement).offsetWidth;
  const transform = `translate(${to.left - from.left}px, ${to.top - from.top}px) scale(${scale})`;
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : milliseconds;
  return card.animate(
    { transform },
    { duration, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", fill: "forwards" },
  );
}
