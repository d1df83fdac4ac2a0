import { h } from "preact";
import {
  beads,
  CREAM,
  type Drawing,
  disc,
  doubled,
  GOLD,
  INK,
  line,
  moved,
  OCHRE,
  patch,
  shape,
  sign,
  WHITE,
} from "../pen.ts";
import { DAMES } from "./dames.ts";
import { ROIS } from "./rois.ts";
import { VALETS } from "./valets.ts";

const FIGURES: Readonly<Record<string, Readonly<Record<string, Drawing>>>> = {
  J: VALETS,
  Q: DAMES,
  K: ROIS,
};

/** The panel steps round both indices, which leaves the figure most of the card's width. */
const PANEL =
  "M35 5h56q4 0 4 4v74q0 4-4 4H75q-5 0-5 5v49q0 4-4 4H9q-4 0-4-4V67q0-4 4-4h16q5 0 5-5V9q0-4 4-4Z";

/** The belt hides the seam between the two halves. */
const belt = (suit: string): Drawing => [
  shape(GOLD, "M5 67l90 10v6L5 73Z"),
  beads("M9 70.4 92 79.7", INK, 1.5, 4.34),
  shape(GOLD, disc(50, 75, 7.5)),
  shape(WHITE, disc(50, 75, 5.7)),
  sign(suit, 50, 75, 7.5),
];

/** A double-headed court card, or undefined for a rank that has no figure. */
export function court(rank: string, suit: string): Drawing | undefined {
  const figure = FIGURES[rank]?.[suit];
  return (
    figure && [
      patch(CREAM, PANEL),
      line(PANEL, OCHRE),
      h(
        "g",
        { stroke: INK, "stroke-width": 0.7 },
        doubled(moved("translate(57)", figure)),
        belt(suit),
      ),
    ]
  );
}
