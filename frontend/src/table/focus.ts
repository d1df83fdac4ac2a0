/** Keeps the keyboard's place on a table whose cards come and go. */

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const ENABLED = 'button:not([aria-disabled="true"])';
const CHOSEN = '[aria-pressed="true"]';
const HOMES = ["[data-focus-home]", `.hand ${ENABLED}`, ".hand button"];
/** Once a call is composed, the way down leads to "Valider" and never to "Passer". */
const ROW_HOMES = [`${ENABLED}.confirm`, CHOSEN, ENABLED];

// Left to itself, a browser rings the first focus after a reload, and a ringed card looks chosen.
let usesKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (usesKeyboard = type === "keydown"), { capture: true });
}

/** Moves the focus only when the element that had it is gone. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>): void {
  const held = useRef<Element | null>(null);
  // Read before the DOM changes: reordering an element drops its focus.
  held.current = document.activeElement;
  useLayoutEffect(() => {
    const table = root.current;
    const isLost = (element: Element | null): boolean =>
      !element?.isConnected || element === document.body || element === table;
    if (!table || !isLost(document.activeElement)) return;
    const home = firstOf(table, HOMES);
    focus(isLost(held.current) ? (home ?? table) : held.current);
  });
}

export function focusCard(index: number): void {
  focus(document.querySelectorAll(".hand button")[index]);
}

/** Left and right: through the offered calls while bidding, else through the whole hand and the claim. */
export function moveAlong(step: 1 | -1): void {
  const calls = all(`.bidding ${ENABLED}`);
  const inHand = document.activeElement?.closest(".hand");
  cycle(calls.length && !inHand ? calls : all(".hand button", ".claim"), step);
}

/** Up and down: between the rows of the bidding, else between the playable cards and the claim. */
export function moveAcross(step: 1 | -1): void {
  const rows = all(".bidding fieldset").filter((row) => row.querySelector(ENABLED));
  // A coinche is composed in the row that confirms it, so Down stays there.
  const coinche = all(`.actions ${CHOSEN}`).find((key) => key === document.activeElement);
  const row = (step > 0 && coinche?.parentElement) || next(rows, step);
  if (row) focus(firstOf(row, ROW_HOMES));
  else cycle(all(`.hand ${ENABLED}`, ".claim"), step);
}

function cycle(elements: Element[], step: 1 | -1): void {
  focus(next(elements, step));
}

function next(elements: Element[], step: 1 | -1): Element | undefined {
  const index = elements.findIndex((element) => element.contains(document.activeElement));
  if (index < 0) return elements.at(step > 0 ? 0 : -1);
  return elements.at((index + step) % elements.length);
}

function all(...selectors: string[]): Element[] {
  return selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
}

function firstOf(parent: Element, selectors: string[]): Element | null | undefined {
  return selectors.map((selector) => parent.querySelector(selector)).find(Boolean);
}

function focus(element: Element | null | undefined): void {
  if (element instanceof HTMLElement)
    element.focus({ preventScroll: true, focusVisible: usesKeyboard });
}
