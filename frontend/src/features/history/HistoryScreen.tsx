import type { JSX } from "preact";
import { dayAt } from "../../lib/dates";
import { useKept } from "../../lib/historyEntry";
import { hrefOf } from "../../lib/router";
import { streaksOf } from "../../lib/streaks";
import { type Placing, useRanks } from "../../ranking/useRanks";
import { nameOf } from "../../starting/Abandon";
import { idOf, unfinishedGames } from "../../storage/games";
import { kindOf } from "../../storage/kinds";
import { isCurrent, progress } from "../../storage/progress";
import { isAnswered, isTooLate, isWon, type Result, results } from "../../storage/results";
import { today } from "../../sync/today";
import { dayName, placing } from "../../text/numbers";
import { Figures } from "../../ui/Figures";
import { Screen } from "../../ui/Screen";
import "../../ui/rows.css";

const PAGE_SIZE = 30;

export function HistoryScreen(): JSX.Element {
  const [shown, setShown] = useKept("shown", PAGE_SIZE);
  const finished = [...results.value].reverse();
  const placeOf = useRanks(finished.slice(0, shown));
  const begun = unfinishedGames.value;
  return (
    <Screen title="Mes parties">
      <Statistics finished={finished} />
      <section class="sheet-of-paper">
        <h2>Historique</h2>
        {finished.length + begun.length === 0 && <p>Tes parties terminées s’afficheront ici.</p>}
        <ul class="games">
          {begun.map((game) => (
            <li key={idOf(game)}>
              <a href={hrefOf({ screen: "table", game: idOf(game) })}>
                <span>
                  {nameOf(game)} <small>En cours</small>
                </span>
                <strong>Reprendre</strong>
              </a>
            </li>
          ))}
          {finished.slice(0, shown).map((result) => (
            <Line key={result.seed} result={result} place={placeOf(result)} />
          ))}
        </ul>
        {finished.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + PAGE_SIZE)}>
            Voir la suite
          </button>
        )}
      </section>
      {finished.length > 0 && (
        <p class="fine-print centred">
          Le serveur garde tes parties classées. Les autres ne quittent cet appareil qu’avec{" "}
          <a href={hrefOf({ screen: "settings" })}>ton code de transfert</a>.
        </p>
      )}
    </Screen>
  );
}

function Statistics({ finished }: { finished: Result[] }): JSX.Element {
  const dates = finished.map((result) => result.date);
  const streaks = streaksOf(dates, today.value);
  const scores = finished.map((result) => result.score);
  const mean = (sum: number): number => Math.round(sum / finished.length);
  const ifAny = (figure: number | string): number | string => (finished.length ? figure : "–");
  const figures = {
    "Série en cours": streaks.current,
    "Meilleure série": streaks.best,
    Parties: finished.length,
    Victoires: ifAny(`${mean(100 * finished.filter(isWon).length)} %`),
    "Score moyen": ifAny(mean(scores.reduce((sum, score) => sum + score, 0))),
    "Meilleur score": ifAny(Math.max(...scores)),
  };
  return <Figures figures={figures} />;
}

function sayUnranked(result: Result): string {
  const { state } = result.sending;
  if (state === "ranked") return "";
  if (!kindOf(result).isRanked || isAnswered(result) || isTooLate(result)) return ", non classée";
  return {
    unsent: ", pas encore envoyée",
    queued: ", envoi en attente",
    refused: ", pseudo à changer",
  }[state];
}

function Line({ result, place }: { result: Result; place?: Placing }): JSX.Element {
  const measured = progress.value.find(({ seed }) => seed === result.seed);
  const accuracy = isCurrent(measured) ? measured.accuracy : null;
  const name = kindOf(result).name;
  const title = kindOf(result).day
    ? name
    : `${name}, ${dayName(dayAt(Date.parse(result.finishedAt)))}`;
  return (
    <li>
      <a href={hrefOf({ screen: "result", seed: result.seed })}>
        <span>
          {title}{" "}
          <small>
            {isWon(result) ? "Gagnée" : "Perdue"} {result.totals.join(" à ")}
            {sayUnranked(result)}
            {place && ` · ${placing(place)}`}
            {accuracy && ` · précision ${Math.round(accuracy / 10)}`}{" "}
          </small>
        </span>
        <strong>{result.score}</strong>
      </a>
    </li>
  );
}
