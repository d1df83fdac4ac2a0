/** Gets back, from the server's cookies, the keys that this browser's storage has lost. */

import { fetchProfile, recallKeys } from "../api/player";
import { addPerson, otherPeople } from "../storage/people";
import { player } from "../storage/player";
import { synced } from "../storage/synced";
import { isErased } from "./erasedKey";

/** Since the page last had a key. */
let hasAsked = false;

/** Returns whether the player's own key came back. */
export async function recall(): Promise<boolean> {
  // A key that the server has never answered for may have been drawn before the cookies could be read.
  const isSettled = player.latest() !== null && synced.latest() !== null;
  if (isSettled) hasAsked = false;
  if (isSettled || hasAsked) return false;
  let isRecalled = false;
  for (const recalled of await recallKeys()) {
    if (isHeld(recalled)) continue;
    const profile = await fetchProfile(recalled);
    const { player_key: key } = profile;
    if (isHeld(key) || isErased(profile)) continue;
    const pseudonym = profile.pseudonym ?? "";
    const who = player.latest();
    if (who && isRecalled) addPerson(key, pseudonym);
    else if (who) player.update(() => ({ ...who, formerKeys: [...who.formerKeys, key] }));
    else player.update(() => ({ key, pseudonym, formerKeys: [] }));
    isRecalled ||= !who;
  }
  hasAsked = true;
  return isRecalled;
}

function isHeld(key: string): boolean {
  return [player.latest(), ...otherPeople()].some(
    (who) => who?.key === key || who?.formerKeys.includes(key),
  );
}

export function sayRecalled(pseudonym: string): string {
  const hello = pseudonym ? `Te revoilà, ${pseudonym} !` : "Te revoilà !";
  return `${hello} Ce navigateur avait oublié tes données : le serveur t’a rendu tes parties classées, ta série et tes clubs.`;
}
