/** The player's clubs, as the server last listed them. */

import * as v from "valibot";
import { readListOf, Slot } from "./slot";

export const KnownClub = v.object({ club: v.string(), name: v.string() });
export type KnownClub = v.InferOutput<typeof KnownClub>;

export const clubs = new Slot({
  name: "clubs",
  label: "tes clubs",
  format: 1,
  read: readListOf(KnownClub),
  initial: [],
});
