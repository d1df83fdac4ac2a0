import { expect, test } from "vitest";
import { namesakesAmong } from "./namesakes";

const clash = (...names: string[]): boolean =>
  namesakesAmong(names.map((pseudonym) => ({ pseudonym }))).size > 0;

test.each(["Zoé", "zoe", "Z o é.", "Z0É", "Z\u043eé", "Ｚoé"])("%s passes for Zoé", (name) => {
  expect(clash("Zoé", "Lulu", name)).toBe(true);
});

test("names that read differently do not clash", () => {
  expect(clash("Zoé", "Zoé 2", "Léa", "Léo", "🐱🐱", "🐶🐶", "李明", "李华")).toBe(false);
});
