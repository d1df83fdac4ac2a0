import fc from "fast-check";
import { expect, test } from "vitest";
import { keysIn, shortCodeOf } from "./shortCode";

const KEY = "0123456789abcdef0000000000000001";
const CODE = "014D2-PF2DB-SQQG0-00000-000001";

test("a code is the key in five groups", () => {
  expect(shortCodeOf(KEY)).toBe(CODE);
});

test("every key is read back from its code, among any words", () => {
  const key = fc.bigInt(0n, 2n ** 128n - 1n).map((n) => n.toString(16).padStart(32, "0"));
  const readsBack = fc.property(key, (drawn) => {
    const code = shortCodeOf(drawn);
    expect(keysIn(`Voici mon code : ${code}. Bises`)[0]).toBe(drawn);
    expect(keysIn(`Voici ${code.replaceAll("-", " ")} Bises`)).toContain(drawn);
  });
  fc.assert(readsBack, { seed: 1 });
});

test.each([
  CODE.toLowerCase(),
  CODE.replaceAll("-", ""),
  CODE.replaceAll("-", " – "),
  CODE.replaceAll("0", "O").replace("1", "l").replace("1", "I"),
])("%s is forgiven", (typed) => {
  expect(keysIn(typed)).toEqual([KEY]);
});

test.each([CODE.slice(1), `${CODE}2`, `Z${CODE.slice(1)}`, "bonjour"])("%s is no code", (typed) => {
  expect(keysIn(typed)).toEqual([]);
});
