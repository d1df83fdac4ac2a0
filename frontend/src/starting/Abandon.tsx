import type { JSX } from "preact";
import { hrefOf } from "../lib/router";
import { idOf, type SavedGame } from "../storage/games";
import { kindOf } from "../storage/kinds";
import { dayName } from "../text/numbers";
import { Confirm } from "../ui/Confirm";

interface Props {
  game: SavedGame;
  onConfirm(): void;
  onCancel(): void;
}

/** Asks before a game in progress is lost, and offers to go back to it. */
export function Abandon({ game, ...answers }: Props): JSX.Element {
  const { day } = kindOf(game);
  return (
    <Confirm title="Une partie est en cours" action="Abandonner" {...answers}>
      <p>
        Tu n’as pas fini {day ? `le défi du ${dayName(day)}` : `cette partie : ${nameOf(game)}`}. Si
        tu abandonnes, tu ne pourras plus y revenir.
      </p>
      <a class="button" href={hrefOf({ screen: "table", game: idOf(game) })}>
        La finir d’abord
      </a>
    </Confirm>
  );
}

export function nameOf(game: SavedGame): string {
  const { name, rival } = kindOf(game);
  return rival?.name ? `${name} avec ${rival.name}` : name;
}
