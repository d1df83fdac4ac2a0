/** Why one call beats another: what the hand holds, what is promised, and how often it makes. */

import type { Both, CallFacts, Holding, Reason } from "../../engine/analysis/types";
import type { Call, Card } from "../../lib/frames";
import { callName, SUITS, theCard } from "../../text/cards";
import { conventionsOf, sayPromise } from "../../text/promises";
import type { Cast } from "../words";
import { PARTNER, sayEventsOdds, withMove } from "./events";
import { sayOdds, tenthsOf } from "./odds";

type Bid = Holding & { call: Call };

/** With fewer playouts of a contract, its odds are not given. */
const LEAST_PLAYED = 15;
const SIDE_ACES = ["sans as", "avec un as", "avec deux as", "avec trois as"];

export function sayCallsReason(
  calls: Both<Call>,
  reason: Reason & CallFacts,
  bots: string,
  cast: Cast,
): string[] {
  const [played, better] = reason.calls.map(
    (holding, which) => holding && { ...holding, call: calls[which] ?? "" },
  );
  const bids = [played, better].filter((bid) => !!bid);
  const suits = played?.trump === better?.trump ? bids.slice(1) : bids;
  const read = played && !played.is_kept ? played : (better ?? played);
  return [
    ...suits.map((bid, order) => sayHolding(bid, order ? "" : cast.isOwn ? "tu as " : "Sud a ")),
    played && better ? sayJack(played, better) : "",
    read ? sayReading(read, bots, cast) : "",
    sayMade(
      bids.filter((bid) => bid.played >= LEAST_PLAYED),
      reason,
    ),
    "times" in reason ? sayEventsOdds(reason, [withMove(calls[0]), withMove(calls[1])], cast) : "",
  ];
}

function sayHolding({ trump, trumps, side_aces }: Holding, holder: string): string {
  const held = trumps.length ? listed(trumps.map(theRank)) : holder ? "une chicane" : "rien";
  const alone = trumps.length === 1 ? (trumps[0]?.startsWith("Q") ? " sèche" : " sec") : "";
  return `À ${SUITS[trump]}, ${holder}${held}${alone}, ${SIDE_ACES[side_aces]} à côté.`;
}

function sayJack(played: Holding, better: Holding): string {
  const hasJack = ({ trump, trumps }: Holding): boolean => trumps.includes(`J${trump}`);
  if (hasJack(played) || !hasJack(better)) return "";
  const sure = `Le valet de ${SUITS[better.trump]} fait un pli sûr et 20 points`;
  return `${sure} ; à ${SUITS[played.trump]}, le maître atout est dans une autre main.`;
}

function sayReading({ call, promise, is_kept, count }: Bid, bots: string, cast: Cast): string {
  const conventions = conventionsOf(bots);
  const meaning = conventions && sayPromise(promise, conventions);
  if (!meaning) return "";
  const name = call.endsWith("coinche") ? `la ${call}` : callName(call);
  const reading = `Pour ${PARTNER}, ${name} veut dire : « ${meaning} »`;
  if (is_kept) return reading;
  const hand = cast.isOwn ? "Ta main" : "La main de Sud";
  const isCounted = promise[0] !== "opening" && count && count < promise[1];
  return `${reading} ${hand} ${isCounted ? `ne compte que ${count}` : "ne tient pas cette promesse"}.`;
}

function sayMade(bids: Bid[], { kind, layouts }: Reason): string {
  const [first] = bids;
  if (!first) return "";
  const odds = bids.map(({ call, made, played }) => {
    const after = call.endsWith("coinche") ? `la ${call}` : callName(call);
    return `${sayOdds(made, played)} après ${after}`;
  });
  const isOftenOutbid = bids.some(({ played }) => 10 * played < 9 * layouts);
  // The event's own sentence gives the same odds.
  if (kind.startsWith("we_") && !isOftenOutbid) return "";
  const subject = isOftenOutbid ? "Quand il se joue, le contrat" : "Le contrat";
  return `${subject} ${tenthsOf(first.made, first.played) ? "" : "ne "}passe ${odds.join(", ")}.`;
}

function theRank(card: Card): string {
  return theCard(card).replace(/ de .*/, "");
}

function listed(items: string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" et ");
}
