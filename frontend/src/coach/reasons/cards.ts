/** Why one card beats another. */

import type { Both, CardFacts, Reason } from "../../engine/analysis/types";
import type { Card } from "../../lib/frames";
import { capitalised, suitOf } from "../../text/cards";
import type { Cast } from "../words";
import { ourSide, sayEventsOdds, withMove } from "./events";
import { sayOdds, tenthsOf } from "./odds";

type CardReason = Reason & CardFacts;

const RUFFS = ["ruffed", "partner_ruffed", "they_ruff", "they_ruff_twice"];
const NUMBERS = "aucun un deux trois quatre cinq six sept huit".split(" ");

export function sayCardsReason(cards: Both<Card>, reason: CardReason, cast: Cast): string[] {
  if (reason.kind === "count") return [sayCount(cards, reason, cast)];
  if (reason.kind === "odds") return [sayShift(cards, reason) || sayNoShift(cards, reason)];
  const ways: Both<string> = [wayOf(cards, 0, reason, cast), wayOf(cards, 1, reason, cast)];
  const trumps = `Il reste ${NUMBERS[reason.trumps_out]} atout${reason.trumps_out > 1 ? "s" : ""}`;
  return [
    RUFFS.includes(reason.kind) && reason.trumps_out ? `${trumps} dehors.` : "",
    sayEventsOdds(reason, ways, cast),
    sayShift(cards, reason),
  ];
}

/** How a club player would call the choice of that card over the other. */
function wayOf(cards: Both<Card>, which: 0 | 1, reason: CardReason, cast: Cast): string {
  const card = cards[which];
  if ("about" in reason && reason.about === card) {
    return `${card.startsWith("Q") ? "jouée" : "joué"} tout de suite`;
  }
  const isOnlyTrump = cards.filter((each) => suitOf(each) === reason.trump).join() === card;
  if (!isOnlyTrump || reason.led) return withMove(card);
  return cast.isOwn ? "si tu joues atout" : "si Sud joue atout";
}

function sayCount(cards: Both<Card>, facts: CardReason & { kind: "count" }, cast: Cast): string {
  const { points, cases, layouts } = facts;
  const odds = cases === layouts ? "sans doute là" : `là ${sayOdds(cases ?? 0, layouts)}`;
  const opening = cases ? `Le contrat se joue ${odds}` : "Cela se compte";
  const takers = facts.attacking ? `${ourSide(cast)} finit` : "les preneurs finissent";
  const isDecisive = points[0] >= facts.contract !== points[1] >= facts.contract;
  const better = `${withMove(cards[1])}, ${takers} à ${points[1]}`;
  const contract = isDecisive ? ` Il en faut ${facts.contract}.` : "";
  return `${opening} : ${better} points ; ${withMove(cards[0])}, à ${points[0]}.${contract}`;
}

/** Nothing unless the better card does better by the contract, by enough to show. */
function sayShift(cards: Both<Card>, { attacking, made, layouts }: CardReason): string {
  const wished = (which: 0 | 1): number => (attacking ? made[which] : layouts - made[which]);
  const [before, after] = [tenthsOf(wished(0), layouts), tenthsOf(wished(1), layouts)];
  if (after <= before || 20 * (wished(1) - wished(0)) < layouts) return "";
  const fate = `${capitalised(withMove(cards[1]))}, le contrat ${attacking ? "passe" : "chute"}`;
  if (before > 1 && after < 10) return `${fate} ${after} fois sur 10 au lieu de ${before}.`;
  const otherwise = `${withMove(cards[0])}, ${sayOdds(wished(0), layouts)}`;
  return `${fate} ${sayOdds(wished(1), layouts)} ; ${otherwise}.`;
}

function sayNoShift(cards: Both<Card>, { made, layouts }: CardReason): string {
  // The fate that comes about at all, so that the clause needs no negation.
  const isMade = tenthsOf(made[1], layouts) > 0;
  const [before, after] = made.map((times) => sayOdds(isMade ? times : layouts - times, layouts));
  const fate = `le contrat ${isMade ? "passe" : "chute"} ${after}`;
  if (before === after) return `Dans les deux cas, ${fate}.`;
  return `${capitalised(withMove(cards[1]))}, ${fate} ; ${withMove(cards[0])}, ${before}.`;
}
