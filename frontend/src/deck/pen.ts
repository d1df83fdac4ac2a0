import { h, type JSX } from "preact";
import { SUIT_PATHS } from "./suits.ts";

/** Layers of a picture, from back to front. */
export type Drawing = JSX.Element | Drawing[];

export const INK = "#2a2320";
export const GOLD = "#efbd4e";
export const OCHRE = "#b9822a";
export const RED = "#c9352f";
export const BLUE = "#2f62a6";
export const GREEN = "#2c7d5b";
export const WHITE = "#fffdf7";
export const CREAM = "#f5e9c9";
export const STEEL = "#cdd8df";
export const SKIN = "#fbdfc0";
export const BROWN = "#7a4626";
/** The card's suit colour, so that the courts' clothes follow the four-colour setting. */
export const LIVERY = "currentColor";

/** A flat colour inside the outline that the enclosing group sets. */
export const shape = (fill: string, d: string): Drawing => h("path", { fill, d });

/** A flat colour with no outline. */
export const patch = (fill: string, d: string): Drawing => h("path", { fill, stroke: "none", d });

export const line = (d: string, stroke = INK, width = 0.6): Drawing =>
  h("path", { fill: "none", stroke, "stroke-width": width, d });

/** Round dots every `step` along a path: pearls, studs and buttons. */
export const beads = (d: string, stroke: string, size: number, step: number): Drawing =>
  h("path", { fill: "none", stroke, "stroke-width": size, "stroke-dasharray": `0 ${step}`, d });

/** A circle as path data, so that several share one element. */
export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0Z`;

export const moved = (transform: string, ...layers: Drawing[]): Drawing =>
  h("g", { transform }, layers);

export const flipped = (...layers: Drawing[]): Drawing => moved("scale(-1 1)", layers);

/** The layers and their mirror image about x = 0. */
export const paired = (...layers: Drawing[]): Drawing => [layers, flipped(layers)];

/** The layers and their half turn about the centre of the card. */
export const doubled = (...layers: Drawing[]): Drawing => [
  layers,
  moved("rotate(180 50 75)", layers),
];

/** A suit's sign, `size` high, centred on (x, y). */
export const sign = (suit: string, x: number, y: number, size: number, fill = LIVERY): Drawing =>
  h("path", {
    fill,
    stroke: "none",
    transform: `translate(${x} ${y})scale(${size / 20})`,
    d: SUIT_PATHS[suit],
  });
