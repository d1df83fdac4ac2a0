/** One game's deal in a few signs: its contract, and its margin. */

import type { JSX } from "preact";
import type { Call, Contract, SheetLine } from "../lib/frames";
import { marginOf, signed } from "../lib/margins";
import { bidOf, STAKES } from "../text/cards";
import { takersOf } from "../text/count";
import { CallLabel } from "./CallLabel";
import "./deal-line.css";

export function Margin({ of }: { of: SheetLine }): JSX.Element {
  const margin = marginOf(of);
  return (
    <strong class="deal-margin" data-sign={Math.sign(margin)}>
      {signed(margin)}
    </strong>
  );
}

interface BidProps {
  side: 0 | 1;
  bid: Call;
  stake: Contract["stake"];
  /** How it ended. */
  children?: string;
}

export function Bid({ side, bid, stake, children }: BidProps): JSX.Element {
  return (
    <span class="deal-line">
      {side === 0 ? "Nous" : "Eux"} <CallLabel call={bid} />{" "}
      <span>{[STAKES[stake], children].filter(Boolean).join(", ")}</span>
    </span>
  );
}

const ENDINGS = { made: "réussi", all_tricks: "fait capot", failed: "chuté" };

export function DealLine({ line: { contract, count } }: { line: SheetLine }): JSX.Element {
  if (!contract || !count) return <span class="deal-line">Personne ne prend</span>;
  return (
    <Bid side={takersOf(contract)} bid={bidOf(contract)} stake={contract.stake}>
      {ENDINGS[contract.capot && count.outcome === "all_tricks" ? "made" : count.outcome]}
    </Bid>
  );
}
