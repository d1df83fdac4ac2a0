// A queen is told by her long hair or veil, her small diadem and her bare neck.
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
  paired,
  RED,
  shape,
  WHITE,
} from "../pen.ts";
import { daisy, held, mirror, rose, tulip } from "./emblems.ts";
import { face, lips, neck } from "./faces.ts";

const RAVEN = "#453736";
const AUBURN = "#c0622b";

const gown = (bodice: string): Drawing => [
  shape(LIVERY, "M-43 70q10-2 18-5c0-8 6-13 14-13h22c13 0 19 8 20 27Z"),
  line("M-21 67q0-7 4-10M19 74q1-11-2-17", GOLD, 1.3),
  neck,
  shape(bodice, "M-13 56h0q13 9 26 0l-2 21-22-3Z"),
  line("M-4 64l8 3-8 3M4 64l-8 3 8 3", GOLD, 0.9),
  shape(GOLD, "M-12 51.5C-9 62 9 62 12 51.5l3 .8C12 66-12 66-15 52.3Z"),
  beads("M-5 49q5 7 10.5 0", INK, 2.3, 2.15),
  beads("M-5 49q5 7 10.5 0", WHITE, 1.5, 2.15),
];

const head = (hair: string): Drawing => [
  face,
  lips,
  shape(hair, "M-1 21.5Q-4 27-10.3 28.5L-11 33C-16 11 15 9 11.5 34L10 29.5Q2 27.5-1 21.5Z"),
  line("M-4 20q-2 4-6 5M3 20q2 4 7 5.5", INK, 0.4),
];

const veil = (fill: string) => shape(fill, "M0 14C15 14 15 30 21 54H-21C-15 30-15 14 0 14Z");

const earrings = paired(shape(GOLD, disc(10.3, 38, 1.4)));

const diadem = (points: string, jewel: string): Drawing => [
  shape(GOLD, `M9 19.5q-9-3.5-18 0${points}Z`),
  shape(jewel, disc(0, 15, 1.4)),
];

export const DAMES: Readonly<Record<string, Drawing>> = {
  S: [
    veil(BLUE),
    paired(line("M12 25q3 14 6 26", WHITE, 0.8), shape(RAVEN, "M0 22h11c3 8 4 20-2 26H0Z")),
    gown(BLUE),
    flipped(head(RAVEN)),
    earrings,
    diadem("l-2-7 6 2.5L0 7.5 5 15l6-2.5", RED),
    held(tulip),
  ],
  H: [
    paired(
      shape(GOLD, "M0 15c13 0 14 10 14 16 0 5 5 7 3.5 12S22 50 19 55H0Z"),
      line("M12 34c0 4 4 6 2.5 10s3 6 2 9M10 42q-1 4 2 8", INK, 0.4),
    ),
    gown(BLUE),
    head(GOLD),
    diadem("l-1.5-7q4 4 6.5 1.5L0 10l4 4q2.5 2.5 6.5-1.5", RED),
    shape(WHITE, disc(-10.5, 11.5, 1.6) + disc(0, 9, 1.7) + disc(10.5, 11.5, 1.6)),
    held(rose),
  ],
  D: [
    paired(
      shape(WHITE, "M3 53l4-18q8-4 15 1 1 11-9 18Z"),
      line("M8 50l6-14M10 51l10-11", INK, 0.4),
      shape(AUBURN, disc(11, 30, 5.5)),
      beads("M12 26q4 4 0 9", WHITE, 1.4, 2.4),
    ),
    gown(GREEN),
    flipped(head(AUBURN)),
    earrings,
    diadem("C-12 13-6 12-4 13q0-5 4-5t4 5c2-1 8 0 5 6.5", GREEN),
    held(mirror),
  ],
  C: [
    veil(WHITE),
    gown(RED),
    paired(
      [53, 48.5, 44, 39.5, 35].map((y) => shape(BROWN, disc(11.5, y, 3))),
      shape(GOLD, "M10 56h3l1 4H9Z"),
    ),
    head(BROWN),
    diadem("l-1.5-8 4 3.5L-4 10l2 2.5L0 8l2 4.5L4 10l2.5 5 4-3.5", GREEN),
    held(daisy),
  ],
};
