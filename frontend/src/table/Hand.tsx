import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../deck";
import { type Card, type Frame, PLAYER } from "../lib/frames";
import { capitalised, cardName, suitOf } from "../text/cards";
import { firstClickOnly, isFingerClick } from "../ui/clicks";
import type { Flight } from "./flights";
import { dealtAt, flyToTrick } from "./flights";

interface Props {
  frame: Frame;
  canDecide: boolean;
  advised?: Card | null;
  flight?: Flight | null;
  onLift(): void;
  onPlay(card: Card): void;
}

export function Hand({ frame, canDecide, advised, flight, onLift, onPlay }: Props): JSX.Element {
  const { table, event } = frame;
  const isPlaying = canDecide && !table.bidding;
  const trump = table.bidding ? null : table.contract?.trump;
  // Tied to a frame, so that a card is never still lifted on a later turn.
  const [lift, setLift] = useState<{ card: Card; frame: Frame } | null>(null);
  const lifted = isPlaying && lift?.frame === frame ? lift.card : null;

  const count = table.hand.length;

  const flying = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const animation = flight && flying.current && flyToTrick(flying.current, flight.milliseconds);
    return () => animation?.cancel();
  }, [flight]);

  const stateOf = (card: Card): string => {
    if (card === flight?.card) return "flying";
    if (card === lifted) return "lifted";
    return !isPlaying ? "" : table.legal.includes(card) ? "legal" : "barred";
  };
  const press = (card: Card): void => {
    if (!isPlaying) return;
    const play = (): void => {
      setLift(null);
      onPlay(card);
    };
    // A finger lifts first and plays with a second tap: a slip, or a double tap, costs nothing.
    if (!isFingerClick()) firstClickOnly(play)();
    else if (card === lifted || !table.legal.includes(card)) play();
    else {
      setLift({ card, frame });
      onLift();
    }
  };

  return (
    <section class="hand" aria-label="Ta main" style={{ "--count": count }}>
      {table.hand.map((card, index) => {
        const isLegal = isPlaying && table.legal.includes(card);
        return (
          <button
            key={`${frame.deal}${card}`}
            type="button"
            class="hand-card"
            ref={card === flight?.card ? flying : undefined}
            data-card={card}
            data-advised={card === advised || undefined}
            data-state={stateOf(card)}
            style={{ ...spotOf(index, count), "--dealt-at": dealtAt(event, PLAYER, index) }}
            aria-label={capitalised(cardName(card)) + (suitOf(card) === trump ? ", atout" : "")}
            aria-disabled={!isLegal}
            aria-pressed={card === lifted || undefined}
            data-tap-is-safe
            onClick={() => press(card)}
          >
            <span class="card">
              <CardFace card={card} />
            </span>
          </button>
        );
      })}
    </section>
  );
}

/** How far a card is from the middle, in cards, for a hand in one row and in two. The CSS picks. */
function spotOf(index: number, count: number): Record<string, number> {
  const upper = count > 4 ? Math.floor(count / 2) : count;
  const [first, length] = index < upper ? [0, upper] : [upper, count - upper];
  return {
    "--in-one-row": index - (count - 1) / 2,
    "--in-two-rows": index - first - (length - 1) / 2,
    "--row-count": length,
    "--is-lower": Number(index >= upper),
  };
}
