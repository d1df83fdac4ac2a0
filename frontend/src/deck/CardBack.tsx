import { Card } from "./Card.tsx";

export function CardBack() {
  return (
    <Card>
      <use href="#deck-back" />
    </Card>
  );
}
