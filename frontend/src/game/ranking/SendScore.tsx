import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { choosePseudonym } from "../../storage/player";
import { isAnswered, isTooLate, type Result, timeToSend } from "../../storage/results";
import { askToPersist } from "../../storage/slot";
import { holdUp, queueScore, sendQueued } from "../../sync/outbox";
import { duration, rankAmong } from "../../text/numbers";
import { PseudonymForm } from "./PseudonymForm";
import { sayHeldUp, sayRefused } from "./sending";

/** Asks for a pseudonym, sends the game, and gives the server's answer. */
export function SendScore({ result }: { result: Result }): JSX.Element {
  const { sending } = result;
  const answer = useRef<HTMLParagraphElement>(null);
  const [wasRanked] = useState(sending.state === "ranked");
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
        {saySending(result, wasRanked)}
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

/** `wasRanked`: the answer came before this screen opened, so its rank may have changed since. */
function saySending(result: Result, wasRanked: boolean): string {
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
      const rank = sending.rank && sending.players && rankAmong(sending.rank, sending.players);
      const isBest = date || (sending.best ?? sending.score) === sending.score;
      return [
        `Score vérifié par le serveur : ${sending.score}.`,
        isBest ? "" : `Ton record du mois ${wasRanked ? "restait" : "reste"} ${sending.best}.`,
        rank &&
          (wasRanked
            ? `Quand tu l’as envoyé, tu étais ${rank}.`
            : `Pour l’instant, tu es ${rank}.`),
        sending.hidden &&
          "Ton pseudo est masqué, à cause d’un mot qu’il contient : change-le dans les réglages.",
      ]
        .filter(Boolean)
        .join(" ");
    }
  }
}
