import { h } from "preact";
import { ace } from "./ace.ts";
import { court } from "./courts/court.ts";
import { INDEX_PATHS } from "./indices.ts";
import { type Drawing, doubled, LIVERY, moved, patch, sign } from "./pen.ts";
import { pips } from "./pips.ts";

export function face(rank: string, suit: string): Drawing {
  const picture = rank === "A" ? ace(suit) : (court(rank, suit) ?? pips(rank, suit));
  const index = moved("translate(5 7)", patch(LIVERY, INDEX_PATHS[rank] ?? ""));
  return h("g", { color: `var(--suit-${suit})` }, picture, doubled(index, sign(suit, 16, 48, 21)));
}
