/**
 * Where the player is within a screen, kept in its history entry for Back and a reload. The browser
 * cannot bring the scroll back itself, since screens fill in after they open.
 */

import { useState } from "preact/hooks";

const SETTLED_MS = 200;

/** Where the page is held while its contents arrive, until the player moves. */
let held = 0;
let settling: ReturnType<typeof setTimeout> | undefined;

export function keepInEntry(values: object): void {
  try {
    history.replaceState({ ...history.state, ...values }, "");
  } catch {
    // Safari refuses past a hundred changes in a burst, which a key held down can make.
  }
}

/** At the same address. */
export function addEntry(state: object | null): void {
  try {
    // The count that `dialogEntries.ts` keeps is true of one entry only.
    history.pushState({ ...state, passagesUnder: 0 }, "");
  } catch {
    // As above.
  }
}

/** Like `useState`, but found again by Back and a reload. */
export function useKept<T>(name: string, initial: T): [T, (next: T) => void] {
  const [value, setValue] = useState<T>(history.state?.[name] ?? initial);
  const change = (next: T): void => {
    keepInEntry({ [name]: next });
    setValue(next);
  };
  return [value, change];
}

/** To where this entry was left, or to the top for a new one. */
export function restoreScroll(): void {
  held = history.state?.scroll ?? 0;
  scrollTo(0, held);
}

export function watchScroll(): void {
  const keep = (): void => {
    if (!held && scrollY !== (history.state?.scroll ?? 0)) keepInEntry({ scroll: scrollY });
  };
  history.scrollRestoration = "manual";
  new ResizeObserver(() => held && scrollTo(0, held)).observe(document.body);
  for (const input of ["pointerdown", "wheel", "keydown", "click"]) {
    addEventListener(input, () => (held = 0), true);
  }
  // A link may be followed before the page has settled.
  addEventListener("click", keep, true);
  addEventListener("scroll", () => {
    clearTimeout(settling);
    settling = setTimeout(keep, SETTLED_MS);
  });
}
