/** Odds, as finely as a few dozen playouts can tell them. */

export function tenthsOf(times: number, among: number): number {
  return Math.round((10 * times) / among);
}

export function sayOdds(times: number, among: number): string {
  if (times === 0) return "jamais";
  if (times === among) return "à tous les coups";
  if (2 * times === among) return "une fois sur deux";
  const tenths = tenthsOf(times, among);
  return IN_WORDS[tenths] ?? `${tenths} fois sur 10`;
}

const IN_WORDS: Partial<Record<number, string>> = {
  0: "presque jamais",
  1: "une fois sur 10",
  5: "une fois sur deux",
  10: "presque toujours",
};
