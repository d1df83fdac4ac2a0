/**
 * Whose data this tab reads. Each person of a device has keys of their own in localStorage:
 * `coinche.NAME` for the first, whose id is empty, and `coinche.@ID.NAME` for the others. Changing
 * person moves no data, and a tab that has not followed yet can write only to its own person.
 */

import { signal } from "@preact/signals";
import * as v from "valibot";

export const PREFIX = "coinche.";
const CHOSEN = `${PREFIX}person`;
const Chosen = v.object({
  format: v.literal(1),
  value: v.pipe(v.string(), v.regex(/^[0-9a-f]*$/)),
});

export const person = signal(chosenPerson());

export function storageKey(name: string, id = person.peek()): string {
  return id ? `${PREFIX}@${id}.${name}` : PREFIX + name;
}

/** The id in a storage key. */
export function personOf(key: string): string {
  return /^coinche\.@(\w+)\./.exec(key)?.[1] ?? "";
}

/** Whoever was chosen last, in any tab. */
export function chosenPerson(): string {
  try {
    return v.parse(Chosen, JSON.parse(localStorage.getItem(CHOSEN) ?? "")).value;
  } catch {
    return "";
  }
}

/** Throws if the storage is full or blocked. */
export function choosePerson(id: string): void {
  localStorage.setItem(CHOSEN, JSON.stringify({ format: 1, value: id }));
  person.value = id;
}

export function isPersonChoice(key: string): boolean {
  return key === CHOSEN;
}

/** Every key of this site. Blocked storage holds nothing. */
export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
