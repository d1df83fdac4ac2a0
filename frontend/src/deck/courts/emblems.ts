// What the figures hold. Each is drawn upright about x = 0, and `held` puts it in the hand.
import {
  BLUE,
  BROWN,
  type Drawing,
  disc,
  GOLD,
  GREEN,
  LIVERY,
  line,
  moved,
  paired,
  RED,
  STEEL,
  shape,
  WHITE,
} from "../pen.ts";
import { hand } from "./faces.ts";

export const held = (emblem: Drawing): Drawing => [moved("translate(26)", emblem), hand];

const shaft = (fill: string, top: number) => shape(fill, `M-1.2 ${top}h2.4V78h-2.4Z`);
const stem = (leaves: string): Drawing => [
  line("M0 70Q-1.5 52 1 36", GREEN, 1.4),
  shape(GREEN, leaves),
];
const round = (y: number, petals: number, petal: Drawing): Drawing =>
  Array.from({ length: petals }, (_, n) =>
    moved(`translate(1 ${y})rotate(${(n * 360) / petals})`, petal),
  );

export const sword: Drawing = [
  shape(STEEL, "M0 9l3 6v40h-6V15Z"),
  line("M0 17v36", "#7d8c98"),
  shape(GOLD, `M-8 53q8 3 16 0v3.2q-8 3.5-16 0ZM-1.2 58h2.4v10h-2.4Z${disc(0, 70, 2.3)}`),
];

export const sceptre: Drawing = [
  shaft(GOLD, 28),
  paired(shape(GOLD, "M0 27C1 17 9 17 7.5 23.5 6 21.5 3.5 23 3 27Z")),
  shape(GOLD, "M0 11q5.5 7 0 16-5.5-9 0-16Z"),
  shape(RED, `M-4 26h8v3h-8Z${disc(0, 42, 2.2)}`),
];

export const orb: Drawing = [
  shaft(GOLD, 30),
  shape(GOLD, "M-1.2 12h2.4v2.6h2.6V17H1.2v5h-2.4v-5h-2.6v-2.4h2.6Z"),
  shape(BLUE, disc(0, 27, 6.2)),
  shape(GOLD, `M-6.2 26h5v-5h2.4v5h5v2.4H-6.2Z${disc(0, 36, 2.2)}`),
];

export const lyre: Drawing = [
  shaft(GOLD, 50),
  line("M-2.2 29v19M0 29v19M2.2 29v19", BROWN, 0.5),
  shape(GOLD, "M-5 28H5v2H-5Z"),
  shape(
    GOLD,
    "M-7.5 24c5-2 4.5 5 3 10-3 9 0 13 4.5 13s7.5-4 4.5-13c-1.5-5-2-12 3-10-2.5 2-1 6 .2 10C11 45 7 53 0 53s-11-8-7.7-19c1.2-4 2.7-8 .2-10Z",
  ),
];

export const halberd: Drawing = [
  shaft(BROWN, 20),
  shape(
    STEEL,
    "M0 7l2.4 8-1.2 5q3.5 0 5.5-3.5 4.5 8 0 16Q4.7 28 1.2 28h-2.4v-2L-7 24l5.8-2v-2l-1.2-5Z",
  ),
  shape(RED, "M-1.5 31h3L3 38h-6Z"),
];

export const pennant: Drawing = [
  shape(WHITE, "M1 19h8.6v25l-4.3-5L1 44Z"),
  shape(LIVERY, "M1 24h8.6v4H1Zm0 7h8.6v4H1Z"),
  shaft(GOLD, 17),
  shape(STEEL, "M0 7q5 8 0 11-5-3 0-11Z"),
];

export const torch: Drawing = [
  shaft(BROWN, 38),
  shape(RED, "M-3.5 34C-10 27-2 23 0 13c4 4 3 8 3 10l2.5-3C9 27 7 31 3.5 34Z"),
  shape(GOLD, "M-1.5 34C-5 30-1 28 .5 24 4 29 4 31 1.5 34ZM-5.5 34h11L2 42h-4Z"),
];

export const arrow: Drawing = [
  paired(shape(RED, "M1 43l4 3v9l-4-3Z")),
  shaft(GOLD, 22),
  shape(STEEL, "M0 11l5 14-5-2.5L-5 25Z"),
];

export const rose: Drawing = [
  stem("M-.5 51q1-8 8.5-7-1 7-8.5 7Zm0-4q-6-1-6.5-7 6 1 6.5 7Z"),
  round(30, 5, shape(RED, disc(0, -4, 3.6))),
  shape(RED, disc(1, 30, 3.7)),
  shape(GOLD, disc(1, 30, 1.6)),
];

export const tulip: Drawing = [
  stem("M-.5 55Q0 44 8 40 8 51-.5 55Z"),
  shape(GOLD, "M1 20q6 6 0 14-6-8 0-14Z"),
  shape(BLUE, "M-5.5 22Q0 25 1 30q1-5 6.5-8C8 30 7 37 1 37s-7-7-6.5-15Z"),
];

export const daisy: Drawing = [
  stem("M-.5 53q1-8 8.5-8-1 8-8.5 8Z"),
  round(30, 9, shape(WHITE, "M0 0C-4.5-10.5 4.5-10.5 0 0Z")),
  shape(GOLD, disc(1, 30, 2.7)),
];

export const mirror: Drawing = [
  shaft(GOLD, 42),
  shape(GOLD, `${disc(1, 24.5, 1.8)}M0 26a7.5 9.5 0 0 0 0 19 7.5 9.5 0 0 0 0-19Z`),
  shape(STEEL, "M0 28.3a5.3 7.2 0 0 0 0 14.4 5.3 7.2 0 0 0 0-14.4Z"),
  line("M-2.5 35l3.5-4M-1.5 38.5l4.5-5", WHITE, 1),
];
