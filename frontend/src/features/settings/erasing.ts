/** Erases the player's data: what the server holds, then all that this device holds of them. */

import { erasePlayer } from "../../api/player";
import { forgetPerson } from "../../storage/people";
import { player } from "../../storage/player";
import { noteSynced } from "../../storage/synced";
import { setFormerKeyApart } from "../../sync/formerKeys";
import { outboxAtRest, sendQueued } from "../../sync/outbox";
import { keepInStep } from "../../sync/player";

/**
 * The server comes first: without the key, its scores could never be erased. Until it has answered
 * nothing changes here, so a failure leaves the queue as it was. A score that comes later, from
 * another tab or from a send that timed out, is refused by the server. `onBegun` is called once
 * there is no going back: `sync/player.ts` then finishes what a failure interrupts.
 */
export async function erasePlayerData(onBegun: () => void): Promise<void> {
  await outboxAtRest();
  // The key may be in a cookie, or merged into another. With no key, there is nothing to lose.
  await keepInStep().catch((error) => {
    if (player.latest()) throw error;
  });
  // Asked anew each time, since another tab may take a code meanwhile.
  for (let erased = "", who = player.latest(); who && who.key !== erased; who = player.latest()) {
    who.formerKeys.forEach(setFormerKeyApart);
    erased = who.key;
    noteSynced(erased, { isErasing: true });
    await erasePlayer(erased, onBegun).catch((error) => {
      void sendQueued();
      throw error;
    });
  }
  forgetPerson();
}
