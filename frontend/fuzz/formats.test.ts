/** What a released version stored must open whole: see `tests/formats/`. */

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import people from "../../tests/formats/browser-people-1.json";
import { everySlot, open, PACKED, STORED, spoiled, storage } from "./support";

const slots = await everySlot();
const { notices } = await import("../src/lib/notices");
const { readCode } = await import("../src/features/settings/transfer/transferCode");

beforeEach(() => {
  for (const slot of slots) slot.reset();
});

test("every slot has a fixture, and every fixture a slot", () => {
  expect(slots.map(({ key }) => key).sort()).toEqual(Object.keys(STORED).sort());
});

describe.each(slots.map((slot) => [slot.key, slot]))("%s", (key, slot) => {
  const { format } = PACKED[key] ?? STORED[key];

  test("format 1 opens whole, and is written back the same", () => {
    expect(open(slot, JSON.stringify(STORED[key]))).toEqual(STORED[key].value);
    slot.update((value) => value);
    expect(JSON.parse(storage.get(key))).toEqual({ ...STORED[key], format });
    expect(notices.value).toEqual([]);
  });

  test("a newer format is named, and never written over", () => {
    const newer = JSON.stringify({ ...STORED[key], format: format + 1 });
    open(slot, newer);
    slot.update(() => STORED[key].value);
    expect([...storage]).toEqual([[key, newer]]);
    expect(notices.value.join()).toContain("plus récente");
  });
});

describe.each(Object.keys(PACKED))("%s in format 2", (key) => {
  const slot = slots.find((each) => each.key === key);
  const items = STORED[key].value;
  /** What is stored for these items once they are no longer the newest. */
  const linesOf = (older: unknown[]): unknown[] => {
    slot.update(() => [...older, ...Array(50).fill(items[0])]);
    return JSON.parse(storage.get(key)).value.slice(0, older.length);
  };

  test("opens whole, and is packed the same again", () => {
    expect(open(slot, JSON.stringify(PACKED[key]))).toEqual(items);
    expect(linesOf(items)).toEqual(PACKED[key].value);
    expect(notices.value).toEqual([]);
  });

  test("whatever format 1 could hold is unpacked as it was", () => {
    const keepsAll = fc.property(spoiled(items), (value) => {
      const held = open(slot, JSON.stringify({ format: 1, value }));
      expect(open(slot, JSON.stringify({ format: 2, value: linesOf(held) }))).toEqual(held);
    });
    fc.assert(keepsAll);
  });
});

test("a device with two people opens as the one who was chosen", async () => {
  const { chosenPerson, choosePerson } = await import("../src/storage/person");
  const { player } = await import("../src/storage/player");
  storage.clear();
  for (const [key, stored] of Object.entries(people)) storage.set(key, JSON.stringify(stored));
  choosePerson(chosenPerson());
  expect([player.latest()?.pseudonym, player.valueFor("")?.pseudonym]).toEqual(["Zoé", "Lulu"]);
  choosePerson("");
});

test("a transfer code of format 1 opens whole", async () => {
  const file = new URL("../../tests/formats/transfer-code-1.txt", import.meta.url);
  const carried = ["player", "games", "results", "exercises"];
  expect(await readCode(readFileSync(file, "utf8"))).toEqual(
    Object.fromEntries(carried.map((name) => [name, STORED[`coinche.${name}`].value])),
  );
});
