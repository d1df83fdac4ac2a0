import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, everySlot, garbled, open, PACKED, STORED, spoiled, storage } from "./support";

const slots = await everySlot();
const { notices } = await import("../src/lib/notices");
const { dayAt } = await import("../src/lib/dates");
const { serverTime } = await import("../src/lib/clock");

describe.each(slots.map((slot) => [slot.key, slot]))("%s", (key, slot) => {
  // A packed list also holds plain items.
  const good = PACKED[key]
    ? { ...PACKED[key], value: [...PACKED[key].value, ...STORED[key].value] }
    : STORED[key];
  const texts = fc.oneof(
    { weight: 4, arbitrary: spoiled(good).map((stored) => JSON.stringify(stored)) },
    { weight: 1, arbitrary: fc.oneof(garbled(JSON.stringify(good)), anyText) },
  );

  test("any text opens, and is kept as it was or set aside with a notice", () => {
    fc.assert(
      fc.property(texts, (text) => {
        // An earlier format is converted as it opens: see `formats.test.ts`.
        fc.pre(good.format === 1 || !text.startsWith('{"format":1'));
        open(slot, text);
        if (storage.get(key) === text) return;
        expect(storage.get(`${key}.damaged`)).toBe(text);
        expect(notices.value.join()).toContain("illisible");
      }),
    );
  });

  test("what was salvaged opens whole the next time", () => {
    fc.assert(
      fc.property(texts, (text) => {
        const salvaged = JSON.stringify(open(slot, text));
        expect(JSON.stringify(open(slot, storage.get(key)))).toBe(salvaged);
        expect(storage.has(`${key}.damaged`)).toBe(false);
      }),
    );
  });
});

test("no stored clock makes today impossible to write", () => {
  const clock = slots.find(({ key }) => key === "coinche.clock");
  fc.assert(
    fc.property(fc.double(), (value) => {
      open(clock, JSON.stringify({ format: 1, value }));
      expect(dayAt(serverTime())).toMatch(/^\d{4}-\d\d-\d\d$/);
    }),
  );
});
