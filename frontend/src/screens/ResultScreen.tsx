import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayAt, monthOf } from "../calendar";
import { hrefOf } from "../router";
import type { Board } from "../server/api";
import { serverTime } from "../server/clock";
import { findResult, isAnswered, isWon, levelOf, type Result, results } from "../storage/results";
import { copy } from "../ui/clipboard";
import { Icon } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { gameName } from "../words/games";
import { rankAmong } from "../words/numbers";
import { BoardList } from "./BoardList";
import { NewGameButton } from "./NewGameButton";
import { SendScore } from "./SendScore";

export function ResultScreen({ seed }: { seed: string }): JSX.Element {
  const result = findResult(results.value, seed);
  if (!result) {
    return (
      <Screen title="Résultat">
        <p>Cette partie n’est pas dans l’historique de cet appareil.</p>
        <a class="button primary" href={hrefOf({ screen: "home" })}>
          Jouer
        </a>
      </Screen>
    );
  }
  const [us, them] = result.totals;
  return (
    <Screen title={titleOf(result)}>
      <section class="sheet-of-paper outcome">
        <h2>
          {isWon(result) ? "Victoire" : "Défaite"}, {us} à {them}
        </h2>
        <p>
          Ton score <strong class="final-score">{result.score}</strong>
        </p>
        <p class="fine-print">
          1000 + {us} − {them}
          {result.score === 0 && ", sans descendre sous zéro"}
        </p>
        <SendScore result={result} />
      </section>
      <Share result={result} />
      {isAnswered(result) ? (
        <section class="sheet-of-paper">
          <h2>Classement</h2>
          <BoardList board={boardOf(result)} pageSize={10} />
        </section>
      ) : (
        <a class="button" href={hrefOf({ screen: "boards" })}>
          <Icon name="boards" /> Classement
        </a>
      )}
    </Screen>
  );
}

function titleOf({ date, bots }: Result): string {
  return gameName(date, levelOf(bots));
}

/** A free game ranks in the month in which it is sent. */
function boardOf({ date, bots, sending }: Result): Board {
  if (date) return { board: "daily", date };
  const moment = sending.state === "ranked" ? Date.parse(sending.at) : serverTime();
  return { board: "free", level: levelOf(bots), month: monthOf(dayAt(moment)) };
}

/** Nothing in it tells a card or a contract. */
function shareText(result: Result): string {
  const { sending, totals, score } = result;
  const isRanked = result.date && sending.state === "ranked";
  const place = isRanked ? `, ${rankAmong(sending.rank, sending.players)}` : "";
  const outcome = `${isWon(result) ? "Victoire" : "Défaite"} ${totals.join(" à ")}`;
  return `Coinche · ${titleOf(result)}\n${outcome}\nScore ${score}${place}\n${location.origin}/`;
}

function Share({ result }: { result: Result }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const share = async (): Promise<void> => {
    const text = shareText(result);
    try {
      return await navigator.share({ text });
    } catch (error) {
      // Anything but the player's own "cancel" means that there is no share sheet here.
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    setOutcome((await copy(text)) ? "Résultat copié : colle-le où tu veux." : text);
  };
  return (
    <div>
      <div class="buttons">
        <button type="button" class="button" onClick={share}>
          <Icon name="share" /> Partager
        </button>
        <NewGameButton />
      </div>
      <p role="status" class="shared">
        {outcome}
      </p>
    </div>
  );
}
