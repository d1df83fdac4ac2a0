import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newRecord } from "../lib/gameRecord";
import { randomHex } from "../lib/random";
import { go, route } from "../lib/router";
import { beginGame, findGame, games, unfinishedGames } from "../storage/games";
import { kindOf } from "../storage/kinds";
import type { Mode } from "../storage/modes";
import { findResult, results } from "../storage/results";
import { settings } from "../storage/settings";
import { Confirm } from "../ui/Confirm";
import { firstClickOnly } from "../ui/clicks";
import { Icon } from "../ui/Icon";

/** On fresh deals, at the chosen level. Abandons the game of that kind in progress, if any. */
export function playNewGame(mode?: Mode): void {
  const game = beginGame(newRecord({ seed: randomHex(), bots: settings.value.level }), mode);
  const at = route.value;
  if (at.screen !== "table" || at.game !== game) go({ screen: "table", game });
}

/** What follows the game whose table or result is on screen. */
function nextMode(): Mode | undefined {
  const at = route.value;
  const shown =
    at.screen === "table"
      ? findGame(games.value, at.game)
      : at.screen === "result" && findResult(results.value, at.seed);
  return shown ? kindOf(shown).again : undefined;
}

/** Starts a free game, or a practice game after another. Asks first if that abandons one. */
export function NewGameButton({ onBegin }: { onBegin?(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const mode = nextMode();
  const begin = (): void => {
    setAsking(false);
    onBegin?.();
    playNewGame(mode);
  };
  const wouldAbandon = Boolean(
    findGame(unfinishedGames.value, mode?.kind ?? null)?.decisions.length,
  );
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={firstClickOnly(wouldAbandon ? () => setAsking(true) : begin)}
      >
        <Icon name="again" /> Nouvelle partie
      </button>
      {isAsking && (
        <Confirm
          title="Nouvelle partie"
          action="Abandonner"
          onConfirm={begin}
          onCancel={() => setAsking(false)}
        >
          <p>
            Ta partie {mode ? "d’entraînement" : "libre"} en cours sera abandonnée. Les autres
            restent où elles en sont.
          </p>
        </Confirm>
      )}
    </>
  );
}
