/** Hindsight in sentences. */

import { type Cast, isCard } from "../../coach/words";
import type { Rescue } from "../../engine/analysis/types";
import { callName, theCard } from "../../text/cards";

export function sayRescue({ step, move, line }: Rescue): string {
  const isOurs = line.contract && line.contract.taker % 2 === 0;
  if (!isCard(move)) {
    const call = move === "pass" ? "passer" : move.endsWith("coinche") ? `${move}r` : null;
    return `Aux enchères, ${call ?? `annoncer ${callName(move)}`} faisait gagner la donne.`;
  }
  const cardsBefore = line.steps.slice(0, step).filter((each) => isCard(each.move)).length;
  const trick = Math.floor(cardsBefore / 4) + 1;
  return `Au pli ${trick}, ${theCard(move)} faisait ${isOurs ? "passer" : "chuter"} le contrat.`;
}

export function sayForesight({ foresight }: Rescue, { isOwn }: Cast): string {
  const hand = isOwn ? "ta main" : "la main de Sud";
  return {
    knowable: "Cela pouvait se trouver sans voir les autres mains.",
    guess: `Difficile à savoir : vu de ${hand}, rien ne départageait nettement les deux coups.`,
    against_odds: "Il fallait voir les autres mains : sans cela, ce coup aurait été une erreur.",
  }[foresight];
}
