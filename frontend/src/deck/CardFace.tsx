import { Card } from "./Card.tsx";

/** A card such as "JH": its rank, then its suit. */
export function CardFace({ card }: { card: string }) {
  return (
    <Card>
      <use href={`#deck-${card}`} />
    </Card>
  );
}
