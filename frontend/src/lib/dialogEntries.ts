/**
 * Back closes the topmost dialog, because each dialog adds a history entry at the same address.
 *
 * A dialog that is closed any other way leaves its entry in place: `history.back()` lands later, and
 * would race with the link or the new game that closed it. The entry underneath has become a
 * `passage`, which Back and Forward step over, and which the next dialog uses again.
 */

import { addEntry, keepInEntry } from "./historyEntry";
import { followAddress } from "./router";

/** Longer than any step within the page takes. */
const STEP_MS = 500;

interface OpenDialog {
  close(): void;
  /** The screen's entry, which may have changed since the passage under it was left. */
  state: object;
  address: string;
}

const open: OpenDialog[] = [];
let stepping: ReturnType<typeof setTimeout> | undefined;

/** Has Back call `close`. Returns what to call once the dialog is gone. */
export function closeOnBack(close: () => void): () => void {
  const state = { ...history.state, passage: 0 };
  const dialog = { close, state, address: location.href };
  open.push(dialog);
  const passagesUnder = state.passagesUnder ?? 0;
  if (passagesUnder < open.length) {
    // A passage holds the step that leads over it.
    keepInEntry({ passage: -1 });
    addEntry(state);
    keepInEntry({ passage: 0, passagesUnder: passagesUnder + 1 });
  }
  return () => {
    if (open.includes(dialog)) open.splice(open.indexOf(dialog), 1);
  };
}

/** Registered before any screen's listener, which hears only of the entry where a step ends. */
addEventListener("popstate", (event) => {
  const { passage, passagesUnder } = history.state ?? {};
  const top = open.at(-1);
  if (top && (passage || location.href === top.address)) {
    event.stopImmediatePropagation();
    history.replaceState({ ...top.state, passagesUnder }, "", top.address);
    open.pop();
    top.close();
  } else if (passage) {
    event.stopImmediatePropagation();
    stepOver(passage);
  } else if (stepping) stopHere();
});

function stepOver(step: number): void {
  // The next step to reach it comes from the other side.
  keepInEntry({ passage: -step });
  history.go(step);
  // Nothing happens if the tab has no entry beyond.
  clearTimeout(stepping);
  stepping = setTimeout(stopHere, STEP_MS);
}

function stopHere(): void {
  clearTimeout(stepping);
  stepping = undefined;
  keepInEntry({ passage: 0 });
  followAddress();
}

// A page that is loaded on a passage has nothing to step over.
if (history.state?.passage) keepInEntry({ passage: 0 });
