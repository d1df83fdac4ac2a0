import type { ComponentChildren, JSX } from "preact";
import { SuitIcon } from "../deck";
import type { Frame, Move } from "../lib/frames";
import { SEATS_AS_READ } from "../lib/frames";
import { SIDES } from "../text/cards";
import { counted } from "../text/numbers";
import { firstClickOnly } from "../ui/clicks";
import { Bidding } from "./Bidding";
import type { Flight } from "./flights";
import { Hand } from "./Hand";
import { SeatArea } from "./SeatArea";
import { TrickCards } from "./TrickCards";

interface Props {
  frame: Frame;
  canDecide: boolean;
  advised?: Move | null;
  flight?: Flight | null;
  status: string;
  isUrgent?: boolean;
  onSay(text: string): void;
  onMove(move: Move): void;
  /** Left out where the player must choose each card. */
  onClaim?(): void;
  children?: ComponentChildren;
}

/** The four seats, the trick, the piles, and what the player decides with. */
export function Felt(props: Props): JSX.Element {
  const { frame, canDecide, advised, onMove, onClaim } = props;
  const { table, event } = frame;
  const trump = table.bidding ? undefined : table.contract?.trump;
  return (
    <div class="stage">
      <div class="felt" data-bidding={table.bidding}>
        {SEATS_AS_READ.map((seat) => (
          <SeatArea key={seat} seat={seat} frame={frame} />
        ))}
        <div class="centre">
          {trump && <SuitIcon suit={trump} />}
          <TrickCards trick={table.trick} isSwept={event.kind === "sweep"} />
          {onClaim && canDecide && table.claim.length > 0 && (
            <button type="button" class="key claim" onClick={firstClickOnly(onClaim)}>
              Tout est à moi
            </button>
          )}
        </div>
        {table.tricks.map(
          (count, side) => count > 0 && <Pile key={SIDES[side]} side={side} count={count} />,
        )}
        {table.bidding && (
          <Bidding frame={frame} canDecide={canDecide} advised={advised} onCall={onMove} />
        )}
        <p class="status" data-urgent={props.isUrgent} data-ready={canDecide}>
          {props.status}
        </p>
        <Hand
          frame={frame}
          canDecide={canDecide}
          advised={advised}
          flight={props.flight}
          onLift={() => props.onSay("Touche-la encore pour la jouer.")}
          onPlay={onMove}
        />
        {props.children}
      </div>
    </div>
  );
}

/** A side's tricks, face down and fanned, as they lie by its players. */
function Pile({ side, count }: { side: number; count: number }): JSX.Element {
  return (
    <div class="pile" data-side={side}>
      <div>
        {[...Array(count).keys()].map((index) => (
          <span key={index} class="card" style={{ "--place": index }} />
        ))}
      </div>
      <p>
        {SIDES[side]} <b>{counted(count, "pli")}</b>
      </p>
    </div>
  );
}
