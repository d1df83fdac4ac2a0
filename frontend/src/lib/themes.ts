/** The kinds of skill that the coach tells apart: `review/themes.py`. Each has a lesson. */

export const THEMES = [
  "opening",
  "supporting",
  "competing",
  "coinche",
  "trumps",
  "defending",
  "signals",
  "ending",
] as const;

export type Theme = (typeof THEMES)[number];
