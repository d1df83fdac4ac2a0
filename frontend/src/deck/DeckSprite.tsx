import { h } from "preact";
import { ace } from "./ace.ts";
import { back } from "./back.ts";
import { court } from "./courts/court.ts";
import { INDEX_PATHS } from "./indices.ts";
import { type Drawing, doubled, LIVERY, moved, patch, sign } from "./pen.ts";
import { pips } from "./pips.ts";
import { SUIT_PATHS } from "./suits.ts";

function face(rank: string, suit: string): Drawing {
  const corner = [
    moved("translate(5 7)", patch(LIVERY, INDEX_PATHS[rank] ?? "")),
    sign(suit, 16, 48, 21),
  ];
  const picture = rank === "A" ? ace(suit) : (court(rank, suit) ?? pips(rank, suit));
  return h(
    "g",
    { color: `var(--suit-${suit})` },
    picture,
    doubled(`deck-index-${rank}${suit}`, corner),
  );
}

// Built once, so that Preact has nothing to compare when the page redraws.
const SPRITE = (
  <svg width="0" height="0" display="block" aria-hidden="true">
    <defs>
      {Object.keys(SUIT_PATHS).flatMap((suit) =>
        Object.keys(INDEX_PATHS).map((rank) => (
          <Picture key={rank + suit} name={rank + suit} drawing={face(rank, suit)} />
        )),
      )}
      <Picture name="back" drawing={back} />
    </defs>
  </svg>
);

function Picture({ name, drawing }: { name: string; drawing: Drawing }) {
  return (
    <g id={`deck-${name}`} fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">
      {drawing}
    </g>
  );
}

/** The pictures that `CardFace` and `CardBack` refer to. Render it once per page. */
export function DeckSprite() {
  return SPRITE;
}
