import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Standing } from "../api/routes";
import { dayAt, monthOf } from "../lib/dates";
import { sayHeldUp, sayRefused } from "../requests/sending";
import { choosePseudonym } from "../storage/player";
import { isAnswered, isTooLate, type Result, timeToSend } from "../storage/results";
import { askToPersist } from "../storage/slot";
import { synced } from "../storage/synced";
import { holdUp, queueScore, sendQueued } from "../sync/outbox";
import { currentRound } from "../sync/rounds";
import { today } from "../sync/today";
import { duration, rankAmong } from "../text/numbers";
import { PseudonymForm } from "./PseudonymForm";

interface Props {
  result: Result;
  /** The player's row as the screen's board now has it. */
  standing: Standing | null;
}

/** Asks for a pseudonym, sends the game, and gives the server's answer. */
export function SendScore({ result, standing }: Props): JSX.Element {
  const { sending } = result;
  const answer = useRef<HTMLParagraphElement>(null);
  const [wasRanked] = useState(sending.state === "ranked");
  // The receipt's rank holds until the next round, or until the board has said better.
  const answeredIn = useMemo(currentRound, [sending.state]);
  const isFresh = !wasRanked && !standing && answeredIn === currentRound();
  const isOpen = sending.state !== "queued" && !isAnswered(result) && !isTooLate(result);
  const left = result.date && !isAnswered(result) ? timeToSend(result) : 0;

  const send = (pseudonym: string): void => {
    choosePseudonym(pseudonym);
    askToPersist();
    // The form is about to go, and the focus with it.
    answer.current?.focus();
    queueScore(result);
  };
  const retry = (): void => {
    answer.current?.focus();
    void sendQueued();
  };

  return (
    <>
      <p ref={answer} class="verdict" role="status" tabIndex={-1} data-state={sending.state}>
        {saySending(result, wasRanked, sayRank(result, standing, isFresh))}
      </p>
      {isOpen && <PseudonymForm action="Envoyer mon score" isPrimary onChoose={send} />}
      {sending.state === "queued" && holdUp.value && (
        <button type="button" class="button" onClick={retry}>
          Réessayer maintenant
        </button>
      )}
      {left > 0 && <p class="fine-print">Le classement ferme dans {duration(left)}.</p>}
    </>
  );
}

function sayRank(result: Result, standing: Standing | null, isFresh: boolean): string {
  const { sending, date } = result;
  if (sending.state !== "ranked") return "";
  if (standing?.entry && (!date || standing.entry.score === sending.score)) {
    const rank = rankAmong(standing.entry.rank, standing.players);
    const isFinal = date
      ? timeToSend(result) <= 0
      : monthOf(dayAt(Date.parse(sending.at))) < monthOf(today.value);
    return isFinal ? `Tu as fini ${rank}.` : `Pour l’instant, tu es ${rank}.`;
  }
  if (!sending.rank || !sending.players) return "";
  const rank = rankAmong(sending.rank, sending.players);
  return isFresh ? `Pour l’instant, tu es ${rank}.` : `Quand tu l’as envoyé, tu étais ${rank}.`;
}

/** `wasRanked`: the answer came before this screen opened, so its record may have fallen since. */
function saySending(result: Result, wasRanked: boolean, rank: string): string {
  const { sending, date } = result;
  if (isTooLate(result)) return sayRefused("day_closed");
  switch (sending.state) {
    case "unsent":
      return "";
    case "queued":
      return holdUp.value ? sayHeldUp(holdUp.value) : "Le serveur rejoue ta partie…";
    case "refused":
      return sayRefused(sending.code);
    case "ranked": {
      const isBest = date || (sending.best ?? sending.score) === sending.score;
      return [
        `Score vérifié par le serveur : ${sending.score}.`,
        isBest ? "" : `Ton record du mois ${wasRanked ? "restait" : "reste"} ${sending.best}.`,
        rank,
        synced.value?.isHidden &&
          "Ton pseudo est masqué. Si c’est à cause d’un mot qu’il contient, change-le dans les Réglages.",
      ]
        .filter(Boolean)
        .join(" ");
    }
  }
}
