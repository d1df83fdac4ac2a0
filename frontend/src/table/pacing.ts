/** How long each thing stays on the table. The animations in the CSS fit within these. */

import type { Frame } from "../lib/frames";
import { PLAYER } from "../lib/frames";
import type { Settings } from "../storage/settings";

export const TEMPO: Record<Settings["speed"], number> = {
  slow: 1.7,
  normal: 1,
  fast: 0.55,
  instant: 0,
};

/** On top of the chosen speed, once the player has laid their cards down. */
export const CLAIM_TEMPO = 0.35;

/** From the player's hand to the trick. */
export const FLIGHT_MS = 250;

/** Before a forced card is played for the player. */
export const FORCED_CARD_MS = 600;

/** At normal speed, for a frame that another follows. */
export function holdMs({ event, table }: Frame): number {
  switch (event.kind) {
    case "deal":
      return 1400;
    case "open":
      return 400;
    case "call":
      return table.bidding ? 700 : 1100;
    case "card": {
      const flown = event.seat === PLAYER ? FLIGHT_MS : 0;
      return (table.trick.plays.length === 4 ? 1100 : 600) + (event.says ? 500 : 0) - flown;
    }
    case "sweep":
      return 350;
    case "lead":
      return 300;
    case "result":
      // A played deal's result waits for the player instead.
      return table.contract ? 0 : 1500;
  }
}
