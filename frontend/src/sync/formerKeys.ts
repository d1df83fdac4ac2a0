/**
 * Keys that were used here besides the player's own, and may be someone else's: earlier releases
 * took a code without asking. Each is merged if it is clearly the player's, or else asked about.
 */

import { signal } from "@preact/signals";
import { orRefusal } from "../api/client";
import { fetchProfile, mergePlayers, type Profile } from "../api/player";
import { addPerson } from "../storage/people";
import { player } from "../storage/player";
import { syncedFor } from "../storage/synced";
import { isErased } from "./erasedKey";

/** What the server holds of each former key that only the player can settle. */
export const doubtfulKeys = signal<Record<string, Profile>>({});

export async function settleFormerKeys(): Promise<void> {
  const who = player.latest();
  if (!who || syncedFor(who.key).isErasing) return;
  for (const former of who.formerKeys) {
    if (former in doubtfulKeys.peek()) continue;
    const [own, other] = await Promise.all([fetchProfile(who.key), fetchProfile(former)]);
    if (own.player_key !== who.key) return;
    if (other.mark === null || isErased(other)) dropFormerKey(former);
    else if (!isErased(own) && (await mergeIfOwn(own, other, former))) dropFormerKey(former);
    else doubtfulKeys.value = { ...doubtfulKeys.peek(), [former]: other };
  }
}

async function mergeIfOwn(own: Profile, other: Profile, former: string): Promise<boolean> {
  const isMerged = other.player_key === own.player_key;
  const name = own.pseudonym ?? player.latest()?.pseudonym;
  if (!isMerged && other.pseudonym !== name) return false;
  const merging = mergePlayers(own.player_key, isMerged ? former : other.player_key);
  return !(await orRefusal(merging, ["too_many_clubs", "scores_paused"]));
}

export function dropFormerKey(former: string): void {
  player.update(
    (who) => who && { ...who, formerKeys: who.formerKeys.filter((key) => key !== former) },
  );
}

/** Makes a person of this device of it. */
export function setFormerKeyApart(former: string): void {
  if (addPerson(former, doubtfulKeys.peek()[former]?.pseudonym ?? "")) dropFormerKey(former);
}
