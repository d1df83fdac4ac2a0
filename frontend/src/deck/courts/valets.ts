// A knave is told by his feathered hat, his bare chin and his parti-coloured doublet.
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
import { arrow, halberd, held, pennant, torch } from "./emblems.ts";
import { face, neck, profile, smile } from "./faces.ts";

const doublet = (cloth: string): Drawing => [
  shape(LIVERY, "M-43 70q9-2 16-5c0-10 8-15 27-15 22 0 30 6 31 29Z"),
  line("M-23 66q0-6 3-9M-18.5 67q0-7 2-11M18 75q1-12-1.5-19", GOLD, 1.8),
  neck,
  shape(cloth, "M-13 51l13 2v23l-12-2Z"),
  shape(GOLD, "M13 51 0 53v23l12 1Z"),
  line("M-9 57v14M-4.5 59v11", WHITE, 0.8),
  beads("M3 58v14", INK, 1.6, 3.8),
];

const collar = paired(shape(WHITE, "M0 52l5.5-5.5L13 51l-7 6.5Z"));

const ruff: Drawing = [-9, 9, -5, 5, 0].map((x) => shape(WHITE, disc(x, 50.5 - (x * x) / 27, 3.3)));

const pageboy = (hair: string): Drawing => [
  paired(shape(hair, "M0 21h11q2.5 7 2.5 14 4 6-2.5 8.5H0Z")),
  face,
  smile,
  shape(hair, "M-10.5 21h21v8L8 25.5Q0 24-8 25.5L-10.5 29Z"),
];

const sideways = (hair: string): Drawing => [
  profile,
  shape(hair, "M-9 21h20q3 8 2.5 14c4 5 0 10-5 9-6-1-4-10-5.5-15Q-2 25-9 25.5Z"),
  line("M6.5 28q1 6 1 10 2 4 4 1M10 27q1 4 1 8", INK, 0.4),
];

const plume = (fill: string): Drawing => [
  shape(fill, "M-4 19C-7 9-16 5-23 9q3 1 3 3 2 0 2.5 2.5 2.5 0 3 2.5Q-9 16-4 19Z"),
  line("M-4 19Q-10 11-18 10", INK, 0.4),
];

const beret = (fill: string): Drawing => [
  shape(fill, "M-11 22C-19 18-10 11 2 11c14 0 21 9 9 12Z"),
  shape(GOLD, "M-11.5 20q11-3 23 1v3.5q-12-3.7-23-1Z"),
];

export const VALETS: Readonly<Record<string, Drawing>> = {
  S: [
    doublet(BLUE),
    collar,
    flipped(sideways(OCHRE)),
    plume(RED),
    shape(BLUE, "M-10 21C-10 8 7 8 10 21Z"),
    shape(LIVERY, "M-14 16l31 7q-16 1-29 3.5Z"),
    beads("M-10 21l17 1.5", GOLD, 1.4, 3),
    held(halberd),
  ],
  H: [
    doublet(BLUE),
    ruff,
    pageboy(BROWN),
    beret(LIVERY),
    plume(WHITE),
    shape(BLUE, disc(-4, 19.5, 2.2)),
    held(torch),
  ],
  D: [
    doublet(GREEN),
    collar,
    sideways(GOLD),
    flipped(beret(GREEN)),
    plume(LIVERY),
    shape(WHITE, disc(-4, 19.5, 2.2)),
    held(pennant),
  ],
  C: [
    doublet(GREEN),
    ruff,
    flipped(pageboy("#c0622b")),
    plume(WHITE),
    shape(GREEN, "M-9 21l1.5-10q8-3 15.5 0l1 10Z"),
    shape(GOLD, "M-8.4 16h17l.4 4H-9Z"),
    shape(LIVERY, "M-17 19q17 1 34 0-2 5-17 4.5Q-15 24-17 19Z"),
    held(arrow),
  ],
};
