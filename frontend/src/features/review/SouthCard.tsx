import type { JSX } from "preact";
import type { South } from "../../coach/props";
import type { Outcome } from "../../engine/analysis/types";
import { isWon } from "../../storage/results";
import "./summary.css";

export function SouthCard({ south, game }: { south: South; game: Outcome }): JSX.Element {
  return (
    <section class="sheet-of-paper south">
      <h2>
        <bdi translate={false}>{south.name}</bdi>
      </h2>
      <p>
        Partie {isWon(game) ? "gagnée" : "perdue"} {game.totals.join(" à ")}, à la place de Sud.
      </p>
      <p>
        Score <strong>{south.rank ? `${game.score}, ${south.rank}` : game.score}</strong>
      </p>
    </section>
  );
}
