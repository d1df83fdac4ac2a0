import { useMemo } from "preact/hooks";
import { Card } from "./Card.tsx";
import { face } from "./face.ts";

/** A card such as "JH": its rank, then its suit. */
export function CardFace({ card }: { card: string }) {
  // Given the same node again, Preact skips a court's hundred paths when the table redraws.
  return useMemo(() => <Card key={card}>{face(card.charAt(0), card.charAt(1))}</Card>, [card]);
}
