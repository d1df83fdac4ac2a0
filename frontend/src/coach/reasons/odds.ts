/** Odds, as finely as playouts can tell them. No sample shows that a thing never happens. */

export function sayOdds(times: number, among: number): string {
  const tenths = Math.round((10 * times) / among);
  return IN_WORDS[tenths] ?? `${tenths} fois sur 10`;
}

const IN_WORDS: Partial<Record<number, string>> = {
  0: "presque jamais",
  1: "une fois sur 10",
  5: "une fois sur deux",
  10: "presque toujours",
};
