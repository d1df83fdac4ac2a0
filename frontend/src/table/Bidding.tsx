import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { SuitIcon } from "../deck";
import type { Call, Frame, Suit } from "../lib/frames";
import { callName, capitalised, SUITS } from "../text/cards";
import { firstClickOnly } from "../ui/clicks";
import { CallLabel } from "./CallLabel";

// The keys of the pad. The engine says which of them are offered.
const VALUES = ["80", "90", "100", "110", "120", "130", "140", "150", "160", "capot"];

interface Draft {
  value?: string;
  suit?: Suit;
  challenge?: Call;
}

interface Props {
  frame: Frame;
  canDecide: boolean;
  advised?: Call | null;
  onCall(call: Call): void;
}

/** Passing is one tap. Anything else is put together first, then confirmed. */
export function Bidding({ frame, canDecide, advised, onCall }: Props): JSX.Element {
  const legal = canDecide ? frame.table.legal : [];
  const [kept, keep] = useState<{ draft: Draft; frame: Frame } | null>(null);
  const draft = kept?.frame === frame && canDecide ? kept.draft : {};
  const { value, suit } = draft;
  const choose = (next: Draft): void => keep({ draft: next, frame });

  const challenge = legal.includes("surcoinche") ? "surcoinche" : "coinche";
  const call = draft.challenge ?? (value && suit ? value + suit : null);

  return (
    <section class="bidding" aria-label="Ton annonce" data-ready={canDecide}>
      <fieldset class="values" aria-label="Points">
        {VALUES.map((each) => (
          <Key
            key={each}
            isOffered={legal.some((offered) => offered.slice(0, -1) === each)}
            isChosen={each === value}
            isAdvised={each === advised?.slice(0, -1)}
            onPress={() => choose({ suit, value: each })}
          >
            {capitalised(each)}
          </Key>
        ))}
      </fieldset>
      <fieldset class="suits" aria-label="Atout">
        {(Object.keys(SUITS) as Suit[]).map((each) => (
          <Key
            key={each}
            isOffered={legal.some((offered) => offered.endsWith(each))}
            isChosen={each === suit}
            isAdvised={each === advised?.at(-1)}
            onPress={() => choose({ value, suit: each })}
          >
            <span class="suit" data-suit={each}>
              <SuitIcon suit={each} />
              <span class="unseen">{capitalised(SUITS[each])}</span>
            </span>
          </Key>
        ))}
      </fieldset>
      <fieldset class="actions" aria-label="Décision">
        <button
          type="button"
          class="key pass"
          data-focus-home
          data-advised={advised === "pass" || undefined}
          aria-disabled={!canDecide}
          onClick={firstClickOnly(() => onCall("pass"))}
        >
          Passer
        </button>
        <Key
          isOffered={legal.includes(challenge)}
          isChosen={draft.challenge !== undefined}
          isAdvised={challenge === advised}
          onPress={() => choose(draft.challenge ? {} : { challenge })}
        >
          {capitalised(challenge)}r
        </Key>
        <button
          type="button"
          class="key confirm"
          aria-disabled={!call}
          aria-label={call ? `Valider ${callName(call)}` : undefined}
          onClick={firstClickOnly(() => call && onCall(call))}
        >
          Valider {call && !draft.challenge && <CallLabel call={call} />}
        </button>
      </fieldset>
    </section>
  );
}

interface KeyProps {
  isOffered: boolean;
  isChosen: boolean;
  isAdvised: boolean;
  onPress(): void;
  children: ComponentChildren;
}

/** Never `disabled`, which would drop the focus. */
function Key({ isOffered, isChosen, isAdvised, onPress, children }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class="key"
      data-advised={isAdvised || undefined}
      aria-disabled={!isOffered}
      aria-pressed={isChosen}
      tabIndex={isOffered ? 0 : -1}
      onClick={() => isOffered && onPress()}
    >
      {children}
    </button>
  );
}
