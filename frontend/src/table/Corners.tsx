import type { JSX } from "preact";
import { INDEX_PATHS } from "../deck/indices";
import { patch, sign } from "../deck/pen";
import type { Card, Move } from "../lib/frames";
import { cardName, suitOf } from "../text/cards";
import "./corners.css";

/** A hand as the cards' corners alone, which stay legible when four hands share a phone. */
export function Corners({ cards, advised }: { cards: Card[]; advised?: Move }): JSX.Element {
  return (
    <div class="corners">
      {cards.map((card) => (
        <svg
          key={card}
          viewBox="0 0 36 60"
          class="suit"
          data-suit={suitOf(card)}
          data-card={card}
          data-advised={card === advised}
          role="img"
          aria-label={cardName(card) + (card === advised ? ", le choix de l’expert" : "")}
        >
          <g transform="translate(7 4)" fill-rule="evenodd">
            {patch("currentColor", INDEX_PATHS[card.charAt(0)] ?? "")}
          </g>
          {sign(suitOf(card), 18, 45, 22)}
        </svg>
      ))}
    </div>
  );
}
