import { beads, CREAM, type Drawing, line, moved, OCHRE, paired, patch, sign } from "./pen.ts";

const MEDALLION = "M0-31a26.5 31 0 0 0 0 62 26.5 31 0 0 0 0-62Z";
const PEARLS = "M0-28.4a23.9 28.4 0 0 0 0 56.8";

const flourish = [
  paired(
    line("M0 33c3 7 14 9 15 3 .5-3.5-4.5-4-4.5-1", OCHRE, 0.9),
    patch(OCHRE, "M0 38q7 1 9 8-7-1-9-8Z"),
  ),
  patch(OCHRE, "M0 37q4.5 8 0 17-4.5-9 0-17Z"),
];

/** One large sign in a pearled medallion. */
export function ace(suit: string): Drawing {
  return moved(
    "translate(50 75)scale(.95)",
    flourish,
    moved("scale(1 -1)", flourish),
    patch(CREAM, MEDALLION),
    line(MEDALLION, OCHRE, 0.8),
    paired(beads(PEARLS, OCHRE, 1.2, 3.43)),
    sign(suit, 0, suit === "H" ? 2 : 0, 39),
  );
}
