/** Keeps the clock's offset between visits, and the same in every tab. */

import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { clockOffset, isPlausibleOffset, tick } from "../lib/clock";
import { readAs, Slot } from "./slot";

const stored = new Slot({
  name: "clock",
  label: "l’heure du serveur",
  format: 1,
  isShared: true,
  read: readAs(v.pipe(v.number(), v.check(isPlausibleOffset))),
  initial: 0,
});

effect(() => {
  clockOffset.value = stored.value;
  untracked(tick);
});

clockOffset.subscribe((offset) => {
  if (offset !== stored.value) stored.update(() => offset);
});
