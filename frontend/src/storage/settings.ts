import * as v from "valibot";
import { readAs, Slot } from "./slot";

export const LEVELS = { classique: "Classique", expert: "Expert" };
export type Level = keyof typeof LEVELS;

// Each setting falls back alone, so that adding one needs no new format.
const Settings = v.object({
  speed: v.fallback(v.picklist(["slow", "normal", "fast", "instant"]), "normal"),
  theme: v.fallback(v.picklist(["auto", "light", "dark"]), "auto"),
  level: v.fallback(v.picklist(Object.keys(LEVELS) as Level[]), "classique"),
  autoPlay: v.fallback(v.boolean(), true),
  fourColours: v.fallback(v.boolean(), false),
  largeCards: v.fallback(v.boolean(), false),
  runningCount: v.fallback(v.boolean(), false),
  sounds: v.fallback(v.boolean(), false),
  shortcuts: v.fallback(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof Settings>;

export const settings = new Slot({
  name: "settings",
  label: "tes réglages",
  format: 1,
  isShared: true,
  read: readAs(Settings),
  initial: v.parse(Settings, {}),
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((current) => ({ ...current, ...change }));
}
