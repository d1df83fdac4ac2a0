/** What a practice game adds to the table: undo, a hint, and the trumps still out. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SuitIcon } from "../../deck";
import type { TableController } from "../../table/controller";
import { cardName } from "../../text/cards";
import { rankSign } from "../../text/ranks";
import { announce } from "../../ui/Announcer";
import { Confirm } from "../../ui/Confirm";
import { firstClickOnly } from "../../ui/clicks";
import { askForHint } from "./hints";

export { Hint } from "./hints";

interface Props {
  controller: TableController;
}

const UNDO = "M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 010 10h-3";
const BULB = "M9.5 20.5h5M9.5 17v-1.5a6 6 0 115 0V17z";

/** The seed of the game whose trumps are shown, from deal to deal. A new game starts unaided. */
const countedSeed = signal<string | null | undefined>(null);

export function AidButtons({ controller }: Props): JSX.Element {
  const button = (label: string, path: string, isOn: boolean, act: () => void): JSX.Element => (
    <button
      type="button"
      class="tool aid"
      aria-label={label}
      title={label}
      aria-disabled={!isOn}
      onClick={firstClickOnly(() => isOn && act())}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
  const [isAsking, setAsking] = useState(false);
  const choice = controller.lastChoice();
  const reopensDeal = choice !== null && choice[1] !== controller.frame.value?.deal;
  const undo = (): void => {
    setAsking(false);
    void controller.undo();
  };
  return (
    <>
      {button(
        "Annuler mon coup",
        UNDO,
        choice !== null,
        reopensDeal ? () => setAsking(true) : undo,
      )}
      {button("Indice", BULB, controller.canDecide.value, () => void askForHint(controller))}
      {isAsking && reopensDeal && (
        <Confirm
          title="Rouvrir la donne précédente"
          action="Rouvrir"
          onConfirm={undo}
          onCancel={() => setAsking(false)}
        >
          <p>
            Tu n’as encore rien choisi dans cette donne. Ton dernier coup est dans la donne{" "}
            {choice[1] + 1}&nbsp;: elle sera rouverte, et comptée de nouveau.
          </p>
        </Confirm>
      )}
    </>
  );
}

export function TrumpsOut({ controller }: Props): JSX.Element | null {
  const isShown = countedSeed.value === controller.game?.seed;
  const table = controller.frame.value?.table;
  if (!table?.contract || table.bidding) return null;
  const { trump } = table.contract;
  const spoken = `Atouts dehors : ${table.trumpsOut.map(cardName).join(", ") || "aucun"}`;
  const toggle = (): void => {
    if (!isShown) {
      controller.noteAid();
      announce(spoken);
    }
    countedSeed.value = isShown ? null : controller.game?.seed;
  };
  const ranks = table.trumpsOut.map(rankSign);
  return (
    <button type="button" class="trumps-out" aria-pressed={isShown} onClick={toggle}>
      Atouts dehors{" "}
      <span class="call">
        <span class="suit" data-suit={trump}>
          <SuitIcon suit={trump} />
        </span>
        {isShown ? ranks.join(" ") || "aucun" : "?"}
      </span>
    </button>
  );
}
