/** The last challenge that the server gave, so that it can be begun without a network. */

import * as v from "valibot";
import { Challenge } from "../lib/challenge";
import { readAs, Slot } from "./slot";

export const lastChallenge = new Slot({
  name: "today",
  label: "le défi du jour",
  format: 1,
  isShared: true,
  read: readAs(v.nullable(Challenge)),
  initial: null,
});
