/** Who the player is. Nothing is stored until they choose a pseudonym or make a code. */

import * as v from "valibot";
import { randomHex } from "../lib/random";
import { Hex } from "../lib/schemas";
import { readAs, Slot } from "./slot";

export const Player = v.object({
  key: Hex,
  pseudonym: v.string(),
  /** Other keys used here, until each is merged or set apart: see `sync/formerKeys.ts`. */
  formerKeys: v.array(Hex),
  /** Set while the boards may still show an earlier pseudonym. */
  isRenaming: v.optional(v.boolean()),
});
export type Player = v.InferOutput<typeof Player>;

export const player = new Slot({
  name: "player",
  label: "ton identité",
  format: 1,
  read: readAs(v.nullable(Player)),
  initial: null,
});

export function choosePseudonym(pseudonym: string): void {
  player.update((known) => ({
    key: randomHex(),
    formerKeys: [],
    ...known,
    pseudonym,
    ...(known?.pseudonym && known.pseudonym !== pseudonym && { isRenaming: true }),
  }));
}
