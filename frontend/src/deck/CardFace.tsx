import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { face } from "./face.ts";

/** A card such as "JH": its rank, then its suit. The back, of fixed colours, is `back.svg`. */
export function CardFace({ card }: { card: string }): JSX.Element {
  // Given the same node again, Preact skips a court's hundred paths when the table redraws.
  return useMemo(
    () => (
      <svg key={card} viewBox="0 0 100 150" aria-hidden="true">
        <rect
          x=".5"
          y=".5"
          width="99"
          height="149"
          rx="7.5"
          fill="var(--card-face)"
          stroke="var(--card-edge)"
        />
        <g fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">
          {face(card.charAt(0), card.charAt(1))}
        </g>
      </svg>
    ),
    [card],
  );
}
