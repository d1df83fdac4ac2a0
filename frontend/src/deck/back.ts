import { beads, type Drawing, disc, GOLD, line, moved, patch, sign } from "./pen.ts";

const WINE = "#8a1f2d";
const LEES = "#64131f";
const ROSE = "#b04a50";

/** Six by seven lozenges, centred on the card. */
function trellis(): string {
  let d = "";
  for (let row = 0; row < 7; row++) {
    for (let column = 0; column < 6; column++) {
      d += `M${14 + column * 12} ${21 + row * 18}l6-9 6 9-6 9Z`;
    }
  }
  return d;
}

/** A wine-red trellis. At thumbnail size the paper margin and the brass lozenge carry it. */
export const back: Drawing = [
  patch(
    WINE,
    "M9 4.5h82a4.5 4.5 0 0 1 4.5 4.5v132a4.5 4.5 0 0 1-4.5 4.5H9a4.5 4.5 0 0 1-4.5-4.5V9A4.5 4.5 0 0 1 9 4.5Z",
  ),
  patch(LEES, trellis()),
  line(trellis(), ROSE, 0.5),
  [21, 39, 57, 75, 93, 111, 129].map((y) => beads(`M20 ${y}h61`, GOLD, 1.6, 12)),
  line("M14 9h72a5 5 0 0 0 5 5v122a5 5 0 0 0-5 5H14a5 5 0 0 0-5-5V14a5 5 0 0 0 5-5Z", GOLD, 1),
  patch(WINE, "M50 30l30 45-30 45-30-45Z"),
  line("M50 30l30 45-30 45-30-45Z", GOLD, 2),
  line("M50 37l25.3 38L50 113 24.7 75Z", GOLD, 0.6),
  patch(GOLD, disc(50, 48, 1.6) + disc(50, 75, 1.8) + disc(50, 102, 1.6)),
  ["S", "H", "C", "D"].map((suit, turn) =>
    moved(`rotate(${turn * 90} 50 75)`, sign(suit, 50, 64, 13, GOLD)),
  ),
];
