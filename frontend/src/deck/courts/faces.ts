// Figures are drawn about x = 0, in the card's own y: brow at 23, chin at 46, belt near 75.
import { type Drawing, disc, INK, line, patch, RED, SKIN, shape, WHITE } from "../pen.ts";

const BLUSH = "#f4ac98";

const eye = (x: number): Drawing => [
  patch(WHITE, `M${x - 2.5} 31.5q2.5-2.6 5 0-2.5 1.8-5 0Z`),
  patch(INK, disc(x - 0.4, 31.3, 1.15)),
  line(`M${x - 2.5} 31.4q2.5-2.5 5 0`, INK, 0.8),
];

export const neck = shape(SKIN, "M-4.5 42v7L-13 53 0 66l13-13-8-4v-7Z");

/** Three-quarters, turned to the left. */
export const face: Drawing = [
  shape(SKIN, "M-10 20v13c0 7 4.5 13 9 13 5.5 0 11-5 11-13V20Z"),
  patch(BLUSH, disc(-6.3, 36.5, 2) + disc(5, 36.5, 2.4)),
  eye(-5.5),
  eye(3.8),
  line("M-8.3 28q3-2 5.6 0 .7 4-.9 8.2 1.4 1.2 3.2.4M1 27.9q3-1.9 6 .2"),
];

export const lips = patch(RED, "M-4.3 40.2q1.9-1.4 3-.6 1.3-.8 3.4.5-3.2 3.6-6.4.1Z");

export const smile = line("M-4.3 39.9q3 2.2 6.4-.3", "#9c3a2c", 0.9);

/** Turned to the left. */
export const profile: Drawing = [
  shape(
    SKIN,
    "M9 20H-8q-1.3 5-.7 9.5l-3.6 6.3q.8 1.4 3 1.5l-.3 2.2 1 1-.6 1.2q.7 4.6-.1 2.3Q-8.5 47-4 46.2 6 45 9 36Z",
  ),
  patch(BLUSH, disc(-2, 37, 2.5)),
  eye(-4.3),
  line("M-7.5 27.8q3-1.6 6 .2"),
  line("M-8.8 40.4q1.8.4 3.3-.7", "#9c3a2c", 0.9),
];

/** The fist that holds an emblem, whose shaft runs along x = 26. */
export const hand: Drawing = [
  shape(SKIN, "M23 59q3-1.5 6.5 0 1.5 3.8 0 7.5-3.5 1.3-7-.3-1.8-3.7.5-7.2Z"),
  line("M26 61.3h3.8M26 63.8h3.8", INK, 0.45),
];
