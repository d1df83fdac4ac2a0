/** The server's time. A device's clock can be wrong by days, so it only measures intervals. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { readAs, Slot } from "../storage/slot";

const TOLERANCE_MS = 2000;

/** The server's clock minus the device's, remembered for offline visits. */
const offset = new Slot("clock", "l’heure du serveur", readAs(v.number()), 0);

/** Moves on every second or so; read it to be redrawn as time passes. */
export const now = signal(serverTime());

export function serverTime(): number {
  return Date.now() + offset.value;
}

export function tick(): void {
  now.value = serverTime();
}

export function learnTime(time: number): void {
  if (Math.abs(time - serverTime()) > TOLERANCE_MS) offset.update(() => time - Date.now());
  tick();
}
