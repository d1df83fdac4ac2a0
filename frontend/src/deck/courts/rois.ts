// A king is told by his tall crown, his beard and his ermine.
import {
  BLUE,
  BROWN,
  beads,
  type Drawing,
  disc,
  flipped,
  GOLD,
  GREEN,
  INK,
  LIVERY,
  line,
  OCHRE,
  paired,
  RED,
  shape,
  WHITE,
} from "../pen.ts";
import { held, lyre, orb, sceptre, sword } from "./emblems.ts";
import { face, lips } from "./faces.ts";

const robes = (tunic: string): Drawing => [
  shape(LIVERY, "M-43 70q8-3 16-5c2-11 12-17 27-17 20 0 30 6 31 31Z"),
  shape(tunic, "M-9 52H9l2 25-22-3Z"),
  line("M-10 66l10 4 10-4M-10 61l10 4 10-4", GOLD, 1.3),
  beads("M-25 68q1-6 5-10M20 75V58", GOLD, 1.6, 3.3),
  paired(
    shape(WHITE, "M5 46q11 1 18 7-7 4-8 12l-.5 10H8Q9 58 5 46Z"),
    line("M16.5 52v1.8M11.5 55v1.8M12.5 61v1.8M11.3 67v1.8", INK, 1.2),
  ),
];

const locks = (hair: string): Drawing =>
  paired(
    shape(hair, "M0 22h11c4 4 2 9 4 13 3 4 2 10-2 11H0Z"),
    line("M12 29q0 5 1.5 8t-.5 6", INK, 0.4),
  );

const head = (hair: string, beard: string, curls: string): Drawing => [
  locks(hair),
  face,
  shape(hair, `M10 33q-2 7-6 7H-6q-3-1-4-7${beard}Z`),
  line(curls, INK, 0.45),
  lips,
  shape(
    hair,
    "M-1.5 37.6c-3-1-4 2.6-8 1.6 2 3.5 6 2 8-.2 2.5 2.2 7 3.7 9.5.2-4.5 1-6-2.6-9.5-1.6Z",
  ),
];

const circlet = (jewel: string): Drawing => [
  shape(GOLD, "M-12 20.5q12-3 24 0l-.5 4.5Q0 22.5-11.5 25Z"),
  beads("M-8.4 22.1Q0 20.5 8.6 22.1", jewel, 2.1, 4.2),
];

const cap = (fill: string) => shape(fill, "M-11 21C-14 7 14 7 11 21Z");

export const ROIS: Readonly<Record<string, Drawing>> = {
  S: [
    robes(BLUE),
    head(WHITE, "C-13 46-7 54-1 62 6 54 13 46 10 33", "M-6 44q0 6 3 11M-1 45v12M4.5 44q0 6-3 11"),
    cap(BLUE),
    shape(GOLD, "M-12 21l-4-11 7 6 1.5-7.5L-3.5 15 0 6.5 3.5 15l4-6.5L9 16l7-6-4 11Z"),
    circlet(RED),
    held(lyre),
  ],
  H: [
    robes(BLUE),
    flipped(
      head(
        "#e6e2d8",
        "c-3 9-1 18 4 23q4-1 5-4 2 3 6 4c5-5 8-14 5-23",
        "M-7 44q-1 5 1 8M-1 45v6M5 44q2 4 0 8",
      ),
    ),
    shape(GOLD, "M-12 21C-21 9-6 9 0 12c6-3 21-3 12 9Z"),
    paired(shape(RED, "M2 20v-5c7-4 15-3 8 5Z")),
    shape(GOLD, disc(0, 9.3, 2.5)),
    circlet(BLUE),
    held(sword),
  ],
  D: [
    robes(GREEN),
    head(
      BROWN,
      "c-3 8 0 12 2 13q0 4 4 4 3 3 6 0 4 0 5-4c3-2 5-6 3-13",
      "M-6 44q1 2 3 1M-2 47q2 2 3 0M3 45q2 1 3-1",
    ),
    cap(LIVERY),
    shape(GOLD, "M-12 21l-2.5-9q5 8 9.5 5 3-1 5-7 2 6 5 7 4.5 3 9.5-5L12 21Z"),
    shape(GOLD, disc(-14.5, 11, 2.1) + disc(0, 8.8, 2.3) + disc(14.5, 11, 2.1)),
    circlet(GREEN),
    held(sceptre),
  ],
  C: [
    robes(RED),
    flipped(
      head(OCHRE, "c-2 8-1 15 1 21q8 3 17 0c2-6 4-13 2-21", "M-6 44v8M-2.5 45v8M1.5 45v8M5 44v8"),
    ),
    cap(RED),
    [-11.5, 0, 11.5].map((x) =>
      shape(
        GOLD,
        `M${x * 0.75 - 3} 21L${x - 1} 14.5a2.2 2.2 0 1 1-.9-3.8 2.3 2.3 0 1 1 3.8 0 2.2 2.2 0 1 1-.9 3.8L${x * 0.75 + 3} 21Z`,
      ),
    ),
    circlet(GREEN),
    held(orb),
  ],
};
