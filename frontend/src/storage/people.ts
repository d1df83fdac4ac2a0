/** The people who share this device. `person.ts` says how their data is kept apart. */

import { batch, signal } from "@preact/signals";
import { randomHex } from "../lib/random";
import { games } from "./games";
import { choosePerson, person, personOf, storedKeys } from "./person";
import { choosePseudonym, type Player, player } from "./player";
import { results } from "./results";
import { clearPerson, clearStorage, isAnythingUnsaved, reopenSlots } from "./slot";

export type Person = Player & { id: string };

/** Counts this tab's additions and the other tabs' writes, so that a list of people is drawn again. */
const changes = signal(0);
addEventListener("storage", () => changes.value++);

/** All but the one who is playing. */
export function otherPeople(): Person[] {
  void changes.value;
  const current = person.value;
  return [...new Set(storedKeys().map(personOf))].sort().flatMap((id) => {
    const found = id === current ? null : player.valueFor(id);
    return found ? [{ ...found, id }] : [];
  });
}

export function isSomeonePlaying(): boolean {
  return player.latest() !== null || results.latest().length + games.latest().length > 0;
}

/** Someone of whom only the key is here: the server gives the rest back when they are chosen. */
export function addPerson(key: string, pseudonym: string): boolean {
  if (otherPeople().some((each) => each.key === key)) return true;
  const isAdded = player.storeFor(newId(), { key, pseudonym, formerKeys: [] });
  changes.value++;
  return isAdded;
}

/** To that person, or to a new one. False if the one who is playing would lose something. */
export function switchPerson(id = newId()): boolean {
  // It is their key that lists them.
  if (isSomeonePlaying() && !player.latest()) choosePseudonym("");
  if (isAnythingUnsaved.peek()) return false;
  try {
    batch(() => {
      choosePerson(id);
      reopenSlots();
    });
    return true;
  } catch {
    return false;
  }
}

/** The settings are the device's, and go with its last person. */
export function forgetPerson(): void {
  if (otherPeople().length) clearPerson();
  else clearStorage();
}

function newId(): string {
  return randomHex().slice(0, 8);
}
