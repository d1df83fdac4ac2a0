import fc from "fast-check";
import * as v from "valibot";
import { beforeEach, expect, test, vi } from "vitest";
import { addDays } from "../lib/dates";

vi.stubGlobal("addEventListener", () => {});
const { adoptExercises, dueOn, exercises, exercisesOf, JudgedGame, keepMistakes, noteTry } =
  await import("./exercises");

const DAY = "2026-06-15";
const seed = (number: number) => number.toString(16).padStart(32, "0");
const due = (day: string) => dueOn(day, exercisesOf(exercises.value));
const costing = (...costs: number[]) => costs.map((cost, decision) => ({ decision, cost }));

beforeEach(() => exercises.reset());

test("a day sets the five costliest, and no sixth once they are tried", () => {
  keepMistakes(seed(1), costing(60, 40, 20), DAY);
  keepMistakes(seed(2), costing(70, 50, 30), DAY);
  const day = addDays(DAY, 1);
  expect(due(DAY)).toEqual([]);
  expect(due(day).map(({ cost }) => cost)).toEqual([70, 60, 50, 40, 30]);
  for (const exercise of due(day)) noteTry(exercise, day, true);
  expect(due(day)).toEqual([]);
  expect(due(addDays(day, 1)).map(({ cost }) => cost)).toEqual([20]);
});

test("only two right answers in a row retire an exercise, and a new review undoes none", () => {
  keepMistakes(seed(1), costing(60), DAY);
  let day: string | null = "2026-06-16";
  const returns = [true, false, true, true].map((isRight) => {
    day = noteTry(due(day)[0], day, isRight);
    keepMistakes(seed(1), costing(60), DAY);
    return day;
  });
  expect(returns).toEqual(["2026-06-20", "2026-06-21", "2026-06-25", null]);
  expect(due("2030-01-01")).toEqual([]);
});

test("however many games follow, a tried exercise returns and a learnt one does not", () => {
  keepMistakes(seed(1), costing(60, 40), DAY);
  for (const exercise of due("2026-06-16")) noteTry(exercise, "2026-06-16", true);
  noteTry(due("2026-06-20")[0], "2026-06-20", true);
  for (let game = 2; game < 60; game++) keepMistakes(seed(game), [], DAY);
  adoptExercises([{ seed: seed(60), mistakes: [] }]);
  keepMistakes(seed(1), costing(60, 40), DAY);
  expect(due("2030-01-01").map(({ cost }) => cost)).toEqual([40]);
});

test("of two devices, the one that worked on a game last is believed", () => {
  keepMistakes(seed(1), costing(60), DAY);
  const untried = exercises.value;
  noteTry(due("2026-06-16")[0], "2026-06-16", true);
  const tried = exercises.value;
  adoptExercises(untried);
  expect(exercises.value).toEqual(tried);
  exercises.update(() => untried);
  adoptExercises(tried);
  expect(exercises.value).toEqual(tried);
});

test("whatever is judged, tried or adopted, the store stays readable and small", () => {
  const act = fc.tuple(fc.nat(2), fc.nat(200), fc.array(fc.nat(2000), { maxLength: 6 }));
  const stays = fc.property(fc.array(act, { minLength: 100 }), (acts) => {
    for (const [days, [kind, game, costs]] of acts.entries()) {
      const day = addDays(DAY, days);
      if (kind === 0) keepMistakes(seed(game), costing(...costs), day);
      if (kind === 1) adoptExercises([{ seed: seed(game), mistakes: [] }]);
      if (kind === 2) for (const each of due(day)) noteTry(each, day, game % 2 === 0);
    }
    const games = v.parse(v.array(JudgedGame), exercises.value);
    const untried = games.filter(({ mistakes }) => mistakes.every(({ lastTry }) => !lastTry));
    expect(untried.length).toBeLessThanOrEqual(40);
    expect(new Set(games.map((game) => game.seed)).size).toBe(games.length);
  });
  fc.assert(stays, { seed: 1, numRuns: 3 });
}, 60_000);
