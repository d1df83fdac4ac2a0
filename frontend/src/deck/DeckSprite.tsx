import { back } from "./back.ts";

const SPRITE = (
  <svg width="0" height="0" display="block" aria-hidden="true">
    <defs>
      <g id="deck-back">{back}</g>
    </defs>
  </svg>
);

/**
 * The back, which many cards share. Render it once per page. Faces are drawn where they are
 * shown: holding all 32 here would delay the first paint.
 */
export function DeckSprite() {
  return SPRITE;
}
