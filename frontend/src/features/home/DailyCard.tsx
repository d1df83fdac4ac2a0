import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { now } from "../../lib/clock";
import { addDays } from "../../lib/dates";
import { go, hrefOf, route } from "../../lib/router";
import { streaksOf } from "../../lib/streaks";
import { useStanding } from "../../ranking/useStanding";
import { sayFault } from "../../requests/faults";
import { beginChallenge, findGame, unfinishedGames } from "../../storage/games";
import { findResult, isAnswered, type Result, results, timeToSend } from "../../storage/results";
import { roundOf } from "../../sync/rounds";
import { challenge, challengeFault, challengeToBegin, today } from "../../sync/today";
import { capitalised } from "../../text/cards";
import { counted, duration, longDayName, rankAmong } from "../../text/numbers";

/** Today's challenge: not begun, in progress, or done with its rank. */
export function DailyCard(): JSX.Element {
  const date = today.value;
  const result = results.value.find((each) => each.date === date);
  const dates = results.value.map((each) => each.date);
  const streak = streaksOf(dates, date).current;
  const countdown = useComputed(() => {
    const end = challenge.value?.ends_at;
    return end ? `Prochain défi dans ${duration(Date.parse(end) - now.value)}` : "";
  });
  // Until the server has spoken, the date is only the device's guess.
  const isDateSure = challenge.value !== null;

  return (
    <section class="sheet-of-paper daily" aria-labelledby="daily-title">
      <h2 id="daily-title">{isDateSure ? capitalised(longDayName(date)) : "Aujourd’hui"}</h2>
      {result ? <Done result={result} date={date} name="Défi" /> : <Invitation date={date} />}
      <Yesterday date={addDays(date, -1)} />
      <p class="fine-print">
        <span>{countdown}</span>
        {streak > 0 && <strong> Série&nbsp;: {counted(streak, "jour")}</strong>}
      </p>
    </section>
  );
}

function Invitation({ date }: { date: string }): JSX.Element {
  const [isStarting, setStarting] = useState(false);
  const begin = async (): Promise<void> => {
    setStarting(true);
    const found = await challengeToBegin();
    setStarting(false);
    if (!found || route.value.screen !== "home" || findResult(results.latest(), found.seed)) return;
    beginChallenge(found);
    go({ screen: "table", game: found.date });
  };
  const game = findGame(unfinishedGames.value, date);
  if (game) {
    return (
      <>
        <p>Ton défi est en cours, à la donne {game.dealsRead + 1}.</p>
        <a class="button primary" href={hrefOf({ screen: "table", game: date })}>
          Reprendre le défi du jour
        </a>
      </>
    );
  }
  return (
    <>
      <p role="status">{sayInvitation(isStarting)}</p>
      <button type="button" class="button primary" aria-busy={isStarting} onClick={begin}>
        Défi du jour
      </button>
    </>
  );
}

function sayInvitation(isStarting: boolean): string {
  const fault = challengeFault.value;
  if (!challenge.value) {
    if (isStarting) return "On demande les donnes au serveur…";
    if (fault) return `${sayFault(fault)} En attendant, la partie libre se joue sans réseau.`;
  }
  return "En 1000 points, un seul essai.";
}

function Done({ result, date, name }: { result: Result; date: string; name: string }): JSX.Element {
  const { sending } = result;
  const board = { board: "daily", date } as const;
  const standing = useStanding(board, sending.state === "ranked", roundOf(board));
  const isToSend = sending.state !== "queued" && !isAnswered(result);
  // The rank in the server's receipt is already out of date, so it is never shown here.
  const outcome = standing
    ? standing.entry
      ? rankAmong(standing.entry.rank, standing.players)
      : "non classé"
    : {
        unsent: "pas encore envoyé",
        queued: "envoi en attente",
        refused: isToSend ? "pseudo refusé" : "score refusé",
        ranked: "score envoyé",
      }[sending.state];
  return (
    <>
      <p class="done">
        {name} terminé&nbsp;: <strong>{result.score}</strong>, {outcome}.
        {!isAnswered(result) && <Deadline date={date} />}
      </p>
      <a
        class={date === today.value ? "button primary" : "button strong"}
        href={hrefOf({ screen: "result", seed: result.seed })}
      >
        {isToSend ? "Envoyer mon score" : "Voir mon résultat"}
      </a>
    </>
  );
}

function Deadline({ date }: { date: string }): JSX.Element | false {
  const left = timeToSend({ date });
  return left > 0 && <small> Le classement ferme dans {duration(left)}.</small>;
}

/** A challenge that crossed midnight stays in sight until it is ranked, or its board closes. */
function Yesterday({ date }: { date: string }): JSX.Element | null {
  const result = results.value.find((each) => each.date === date);
  if (result && result.sending.state !== "ranked" && timeToSend(result) > 0) {
    return <Done result={result} date={date} name="Défi d’hier" />;
  }
  if (!findGame(unfinishedGames.value, date)) return null;
  return (
    <a class="button" href={hrefOf({ screen: "table", game: date })}>
      Terminer le défi d’hier
    </a>
  );
}
