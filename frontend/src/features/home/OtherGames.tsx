import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays } from "../../lib/dates";
import { hrefOf } from "../../lib/router";
import { Abandon, nameOf } from "../../starting/Abandon";
import {
  forgetGame,
  gamesWithUnseenEnd,
  idOf,
  type SavedGame,
  unfinishedGames,
} from "../../storage/games";
import { kindOf } from "../../storage/kinds";
import { timeToSend } from "../../storage/results";
import { today } from "../../sync/today";
import { firstClickOnly } from "../../ui/clicks";
import { Icon } from "../../ui/Icon";

/** The games left before their end that have no button of their own here, the last played first. */
export function OtherGames(): JSX.Element | null {
  const offered = [null, today.value, addDays(today.value, -1)];
  const others = unfinishedGames.value.filter((game) => !offered.includes(idOf(game))).reverse();
  // The day's card shows a finished challenge for as long as it can be sent.
  const ended = gamesWithUnseenEnd.value.filter(({ day }) => !day || timeToSend(day) <= 0);
  if (others.length + ended.length === 0) return null;
  return (
    <ul class="sheet-of-paper begun" aria-label="Parties en cours">
      {ended.reverse().map((game) => (
        <EndedLine key={idOf(game)} game={game} />
      ))}
      {others.map((game) => (
        <Line key={idOf(game)} game={game} />
      ))}
    </ul>
  );
}

/** Dropping it needs no question: the game is in the history. */
function EndedLine({ game }: { game: SavedGame }): JSX.Element {
  const id = idOf(game);
  const isToSend = kindOf(game).isRanked && !game.day;
  return (
    <li>
      <a class="resume" href={hrefOf({ screen: "table", game: id })}>
        <span>
          {nameOf(game)}
          {isToSend && ", score pas encore envoyé"}
        </span>{" "}
        <strong>Voir la fin</strong>
      </a>
      <button
        type="button"
        class="tool"
        aria-label={`Ranger dans Mes parties : ${nameOf(game)}`}
        onClick={firstClickOnly(() => forgetGame(id))}
      >
        <Icon name="close" />
      </button>
    </li>
  );
}

function Line({ game }: { game: SavedGame }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const id = idOf(game);
  return (
    <li>
      <a class="resume" href={hrefOf({ screen: "table", game: id })}>
        <span>{nameOf(game)}</span> <strong>Reprendre</strong>
      </a>
      <button
        type="button"
        class="tool"
        aria-label={`Abandonner : ${nameOf(game)}`}
        onClick={firstClickOnly(() => setAsking(true))}
      >
        <Icon name="close" />
      </button>
      {isAsking && (
        <Abandon game={game} onConfirm={() => forgetGame(id)} onCancel={() => setAsking(false)} />
      )}
    </li>
  );
}
