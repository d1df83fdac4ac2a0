import type { JSX } from "preact";
import { SuitIcon } from "../deck";
import type { Call } from "../lib/frames";
import { callParts, capitalised, SUITS } from "../text/cards";

/** "90 ♥" or "Passe". It is drawn on card paper, where a suit's colour always reads. */
export function CallLabel({ call }: { call: Call }): JSX.Element {
  const { word, suit } = callParts(call);
  return (
    <span class="call" data-kind={suit ? "bid" : call}>
      {capitalised(word)}
      {suit && (
        <span class="suit" data-suit={suit}>
          <SuitIcon suit={suit} />
          <span class="unseen"> à {SUITS[suit]}</span>
        </span>
      )}
    </span>
  );
}
