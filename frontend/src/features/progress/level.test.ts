import { expect, test } from "vitest";
import { costliestThemes, levelOf } from "./level";

const games = (count, fields) => Array.from({ length: count }, () => ({ costs: {}, ...fields }));

test("the level is the mean of the last ten games, and skips a game without such a choice", () => {
  const all = [...games(5, { accuracy: 100 }), ...games(5, { accuracy: 700, bidding: null })];
  expect(levelOf(all)).toBe(40);
  expect(levelOf([...all, ...games(5, { accuracy: 900, bidding: 650 })])).toBe(80);
  expect(levelOf([...all, ...games(5, { accuracy: 900, bidding: 650 })], "bidding")).toBe(65);
  expect(levelOf([])).toBeNull();
});

test("the costliest themes are those of the last twenty games", () => {
  const mended = games(3, { costs: { coinche: 900 } });
  const recent = [
    ...games(10, { costs: { ending: 20, signals: 8 } }),
    ...games(10, { costs: { opening: 60 } }),
  ];
  expect(costliestThemes([...mended, ...recent])).toEqual([
    ["opening", 30],
    ["ending", 10],
  ]);
  expect(costliestThemes(games(4, {}))).toEqual([]);
});
