/** The coach's reason for a mark, in sentences. Each says only what the engine has counted. */

import type { Comparison, Reason } from "../../engine/analysis/types";
import { capitalised } from "../../text/cards";
import { aboutPoints, type Cast } from "../words";
import { sayCallsReason } from "./calls";
import { sayCardsReason } from "./cards";
import { ourSide, withMove } from "./events";

/** A smaller gain over a few dozen playouts is no more than chance. */
const LEAST_GAIN = 5;

export function sayReason(
  { played, better }: Comparison,
  reason: Reason,
  bots: string,
  cast: Cast,
): string {
  const sentences =
    "calls" in reason
      ? sayCallsReason([played, better], reason, bots, cast)
      : sayCardsReason([played, better], reason, cast);
  if (reason.kind === "odds") sentences.push(sayGain(better, reason, cast));
  return sentences.filter(Boolean).join(" ");
}

/** No cause stands out, so the figures stand alone, even where they do not back the expert. */
function sayGain(better: string, { gain }: Reason, cast: Cast): string {
  if (gain < LEAST_GAIN) {
    return "Les essais du coach ne confirment pas l’écart : l’expert peut se tromper.";
  }
  const gains = `${ourSide(cast)} gagne ${aboutPoints(gain)} dans les essais du coach`;
  return `${capitalised(withMove(better))}, ${gains}, sans qu’une cause ressorte.`;
}
