/**
 * One versioned value in localStorage, shared by all tabs. Storage that is full, blocked, damaged
 * or from a newer version never stops the game: the value lives in memory and the player is told.
 */

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { notify } from "../lib/notices";
import { isPersonChoice, person, personOf, storageKey, storedKeys } from "./person";

const NOT_SAVED =
  "Ton navigateur refuse d’enregistrer (stockage plein ou bloqué). Tu peux jouer, mais ce qui est nouveau sera perdu en fermant la page.";
const NEWER =
  "Tes données viennent d’une version plus récente du jeu. Elles sont intactes : recharge la page pour les retrouver.";

/**
 * What could be read of a stored value, and whether that is all of it. `format` is the one that it
 * was written in: the slot's own, or an earlier one to convert from.
 */
export type Reader<T> = (stored: unknown, format: number) => { value: T; whole: boolean } | null;

export function readAs<T>(schema: v.GenericSchema<unknown, T>): Reader<T> {
  return (stored) => {
    const parsed = v.safeParse(schema, stored, { abortEarly: true });
    return parsed.success ? { value: parsed.output, whole: true } : null;
  };
}

/** One damaged item does not take the others with it. */
export function readListOf<T>(schema: v.GenericSchema<unknown, T>): Reader<T[]> {
  return (stored, format) => {
    if (!Array.isArray(stored)) return null;
    const value = stored.flatMap((item) => readAs(schema)(item, format)?.value ?? []);
    return { value, whole: value.length === stored.length };
  };
}

/** Once true, a reload would lose something. */
export const isAnythingUnsaved = signal(false);

/** Those of the modules loaded so far. */
export const slots: Pick<Slot<unknown>, "key" | "isShared" | "reset" | "latest">[] = [];

interface SlotOptions<T> {
  name: string;
  /** Names the value to the player, should it be damaged. */
  label: string;
  /** The format that this version writes. Each key has its own, so that it can migrate alone. */
  format: number;
  read: Reader<T>;
  /** What to store for a value, if not the value itself. */
  write?(value: NoInfer<T>): unknown;
  initial: NoInfer<T>;
  /** While that slot holds something unsaved, what is stored for this one stays as it is. */
  follows?: Leader;
  /** One value for the device, and not one for each of its people. */
  isShared?: boolean;
}

interface Leader {
  latest(): unknown;
  save(): boolean;
  /** Called when another tab's value replaces one that was never saved. */
  onUnsavedLost?(): void;
}

export class Slot<T> {
  readonly isShared: boolean;
  private readonly state: Signal<T>;
  /** The stored text that `state` was last in step with. */
  private text: string | null | undefined = null;
  private isUnsaved = false;
  onUnsavedLost?: () => void;
  /** The stored value is then neither read nor written. */
  readonly isFromNewerVersion = signal(false);

  constructor(private readonly options: SlotOptions<T>) {
    this.isShared = options.isShared ?? false;
    this.state = signal(options.initial);
    this.refresh();
    addEventListener("storage", () => this.refresh());
    // A page restored from the back-forward cache has missed the events.
    addEventListener("pageshow", () => this.refresh());
    slots.push(this);
    if (options.follows) options.follows.onUnsavedLost = () => this.reopen();
  }

  get key(): string {
    return storageKey(this.options.name, this.isShared ? "" : person.peek());
  }

  get value(): T {
    return this.state.value;
  }

  /** The value as another tab may just have left it. */
  latest(): T {
    this.refresh();
    return this.state.peek();
  }

  update(change: (current: T) => T): void {
    // First, since it may make this slot read the storage again.
    if (this.isUnsaved) this.options.follows?.latest();
    const value = change(this.latest());
    this.write(value);
    this.state.value = value;
  }

  /** Tries again to store what could not be. Returns whether all is now stored. */
  save(): boolean {
    if (this.isUnsaved) this.write(this.state.peek());
    return !this.isUnsaved;
  }

  /** What another person of this device has stored, if it can be read. */
  valueFor(id: string): T | undefined {
    const envelope = envelopeOf(localStorage.getItem(storageKey(this.options.name, id)) ?? "");
    if (!envelope || envelope.format > this.options.format) return undefined;
    return this.options.read(envelope.value, envelope.format)?.value;
  }

  /** Returns whether it is stored. */
  storeFor(id: string, value: T): boolean {
    return tryToStore(storageKey(this.options.name, id), this.textOf(value));
  }

  reset(): void {
    this.text = null;
    this.isUnsaved = false;
    this.isFromNewerVersion.value = false;
    this.state.value = this.options.initial;
  }

  private write(value: T): void {
    this.isUnsaved = true;
    if (this.isFromNewerVersion.peek()) return;
    const mayStore = this.options.follows?.save() ?? true;
    if (mayStore && this.store(this.textOf(value))) {
      this.isUnsaved = false;
    } else if (!isAnythingUnsaved.peek()) {
      isAnythingUnsaved.value = true;
      notify(NOT_SAVED);
    }
  }

  private textOf(value: T): string {
    const { format, write } = this.options;
    return inAscii(JSON.stringify({ format, value: write ? write(value) : value }));
  }

  private store(text: string): boolean {
    const isStored = tryToStore(this.key, text);
    if (isStored) this.text = text;
    return isStored;
  }

  private reopen(): void {
    this.text = undefined;
    this.refresh();
  }

  private refresh(): void {
    let text: string | null;
    try {
      text = localStorage.getItem(this.key);
    } catch {
      return;
    }
    if (text === this.text) return;
    this.text = text;
    if (this.isUnsaved) this.onUnsavedLost?.();
    this.isUnsaved = false;
    this.isFromNewerVersion.value = false;
    this.state.value = text === null ? this.options.initial : this.open(text);
  }

  private open(text: string): T {
    const envelope = envelopeOf(text);
    if (envelope && envelope.format > this.options.format) {
      this.isFromNewerVersion.value = true;
      notify(NEWER);
      return this.options.initial;
    }
    const found = envelope && this.options.read(envelope.value, envelope.format);
    if (envelope && found?.whole) {
      const isEarlier = envelope.format >= 1 && envelope.format < this.options.format;
      if (isEarlier) this.shrink(text, found.value);
      return found.value;
    }
    const salvaged = found?.value ?? this.state.peek();
    notify(
      `Une partie de tes données est illisible et a été mise de côté : ${this.options.label}.`,
    );
    if (tryToStore(`${this.key}.damaged`, text)) this.write(salvaged);
    return salvaged;
  }

  /** An earlier format may have filled the storage. A browser always takes a shorter text. */
  private shrink(earlier: string, value: T): void {
    const text = this.textOf(value);
    if (text.length < earlier.length) this.store(text);
  }
}

/** A browser may clear a site's storage to make room, unless it grants this. Some ask the player. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

export function clearStorage(): void {
  for (const key of storedKeys()) localStorage.removeItem(key);
  person.value = "";
  for (const slot of slots) slot.reset();
}

/** Leaves what belongs to the device, and to its other people. */
export function clearPerson(): void {
  const shared = slots.filter((slot) => slot.isShared).map((slot) => slot.key);
  for (const key of storedKeys()) {
    const isKept = personOf(key) !== person.peek() || isPersonChoice(key) || shared.includes(key);
    if (!isKept) localStorage.removeItem(key);
  }
  reopenSlots();
}

/** Nothing that was in memory may pass from one person to the next. */
export function reopenSlots(): void {
  const own = slots.filter((slot) => !slot.isShared);
  for (const slot of own) slot.reset();
  for (const slot of own) slot.latest();
}

const Envelope = v.object({ format: v.number(), value: v.optional(v.unknown()) });

function envelopeOf(text: string): v.InferOutput<typeof Envelope> | null {
  try {
    return v.parse(Envelope, JSON.parse(text));
  } catch {
    return null;
  }
}

/** Safari counts two bytes for every character of a text that has a single wide one. */
function inAscii(json: string): string {
  const escaped = json.replace(
    /[\u0080-\uffff]/g,
    (wide) => `\\u${wide.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  // A text made from a wide one stays wide in memory, until it is built anew from bytes.
  return new TextDecoder().decode(new TextEncoder().encode(escaped));
}

function tryToStore(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
