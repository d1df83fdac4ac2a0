/** What the server last said of the player's key. */

import * as v from "valibot";
import { Hex, Moment } from "../lib/schemas";
import { readAs, Slot } from "./slot";

const Synced = v.object({
  key: Hex,
  /** Asks for later entries only. Null while the server holds nothing of the player. */
  mark: v.nullable(v.string()),
  /** The last one that the server accepted, and whether it hides it. */
  pseudonym: v.nullable(v.string()),
  isHidden: v.boolean(),
  /** An erasure after which the key has been played with again. */
  erasedAt: v.nullable(Moment),
  /** Set before an erasure is asked for, so that one cut short is finished. */
  isErasing: v.boolean(),
});
type Synced = v.InferOutput<typeof Synced>;

export const synced = new Slot({
  name: "synced",
  label: "le suivi de tes scores",
  format: 1,
  read: readAs(v.nullable(Synced)),
  initial: null,
});

export function syncedFor(key: string, last = synced.latest()): Synced {
  if (last?.key === key) return last;
  return { key, mark: null, pseudonym: null, isHidden: false, erasedAt: null, isErasing: false };
}

export function noteSynced(key: string, change: Partial<Synced>): void {
  synced.update((last) => ({ ...syncedFor(key, last), ...change }));
}
