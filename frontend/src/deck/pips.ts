import { CREAM, type Drawing, moved, patch, sign } from "./pen.ts";

/** The panel keeps the pips apart from the corner signs, which would otherwise be counted in. */
const PANEL = "M34.5 5h31q4 0 4 4v132q0 4-4 4h-31q-4 0-4-4V9q0-4 4-4Z";

/** The heights of each rank's pairs of pips, and of the single pips between them. */
const LAYOUTS: Readonly<Record<string, { pairs: number[]; singles: number[] }>> = {
  7: { pairs: [22, 75, 128], singles: [48.5] },
  8: { pairs: [22, 75, 128], singles: [48.5, 101.5] },
  9: { pairs: [20, 55, 95, 130], singles: [75] },
  T: { pairs: [20, 58, 92, 130], singles: [39, 111] },
};

export function pips(rank: string, suit: string): Drawing {
  const { pairs = [], singles = [] } = LAYOUTS[rank] ?? {};
  // As on a printed deck, the lower pips are upside down.
  const pip = (x: number, y: number) =>
    y > 75 ? moved(`rotate(180 ${x} ${y})`, sign(suit, x, y, 16)) : sign(suit, x, y, 16);
  return [
    patch(CREAM, PANEL),
    pairs.map((y) => [pip(41, y), pip(59, y)]),
    singles.map((y) => pip(50, y)),
  ];
}
