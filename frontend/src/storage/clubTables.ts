/** Each club's latest table of the current month, to show without a network. */

import * as v from "valibot";
import { ClubTable } from "../lib/clubs";
import { Whole } from "../lib/schemas";
import { readListOf, Slot } from "./slot";

/** `at` is the server's time, in milliseconds. */
const KeptTable = v.object({ at: Whole, table: ClubTable });
export type KeptTable = v.InferOutput<typeof KeptTable>;

export const clubTables = new Slot({
  name: "clubTables",
  label: "les classements de tes clubs",
  format: 1,
  read: readListOf(KeptTable),
  initial: [],
});
