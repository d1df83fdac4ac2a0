/** The player's costliest decisions, and the day on which each is next set as an exercise. */

import * as v from "valibot";
import { addDays } from "../lib/dates";
import { Day, Hex, Whole } from "../lib/schemas";
import { readListOf, Slot } from "./slot";

const UNTRIED_GAMES_KEPT = 40;
const MISTAKES_A_GAME = 3;
const EXERCISES_A_DAY = 5;
const DAYS_AFTER_A_SUCCESS = 4;

const Mistake = v.object({
  /** The index in the `decisions` of the result that has the game's seed. */
  decision: Whole,
  cost: Whole,
  /** Null once it is learnt. */
  dueOn: v.nullable(Day),
  lastTry: v.nullable(v.object({ on: Day, wasRight: v.boolean() })),
});
export type Mistake = v.InferOutput<typeof Mistake>;

/** A game without mistakes is listed too, so that it is not judged again. */
export const JudgedGame = v.object({
  seed: Hex,
  mistakes: v.pipe(v.array(Mistake), v.maxLength(MISTAKES_A_GAME)),
});
export type JudgedGame = v.InferOutput<typeof JudgedGame>;

export type Exercise = Mistake & { seed: string };

/** In the order in which they were judged. */
export const exercises = new Slot({
  name: "exercises",
  label: "tes exercices",
  format: 1,
  read: readListOf(JudgedGame),
  initial: [],
});

export function isJudged(games: JudgedGame[], seed: string): boolean {
  return games.some((game) => game.seed === seed);
}

export function exercisesOf(games: JudgedGame[]): Exercise[] {
  return games.flatMap(({ seed, mistakes }) => mistakes.map((mistake) => ({ ...mistake, seed })));
}

/** What is left of the day's share, the costliest first. */
export function dueOn(day: string, all: Exercise[]): Exercise[] {
  const tried = all.filter(({ lastTry }) => lastTry?.on === day).length;
  return all
    .filter((exercise) => exercise.dueOn !== null && exercise.dueOn <= day)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, Math.max(0, EXERCISES_A_DAY - tried));
}

/** Judging a game again leaves its exercises as they are. */
export function keepMistakes(
  seed: string,
  costliest: Pick<Mistake, "decision" | "cost">[],
  lastSeenOn: string,
): void {
  const mistakes = costliest.slice(0, MISTAKES_A_GAME).map(({ decision, cost }) => ({
    decision,
    cost,
    dueOn: addDays(lastSeenOn, 1),
    lastTry: null,
  }));
  exercises.update((games) =>
    isJudged(games, seed) ? games : trimmed([...games, { seed, mistakes }]),
  );
}

/** Two right answers in a row retire an exercise. Returns the day on which it comes back. */
export function noteTry(exercise: Exercise, on: string, wasRight: boolean): string | null {
  const isLearnt = wasRight && exercise.lastTry?.wasRight;
  const dueOn = isLearnt ? null : addDays(on, wasRight ? DAYS_AFTER_A_SUCCESS : 1);
  change(exercise, (mistake) => [{ ...mistake, dueOn, lastTry: { on, wasRight } }]);
  return dueOn;
}

export function dropExercise(exercise: Exercise): void {
  change(exercise, () => []);
}

/** Where both devices judged a game, the one that worked on it last is believed. */
export function adoptExercises(theirs: JudgedGame[]): void {
  exercises.update((ours) => {
    const bySeed = new Map<string, JudgedGame>();
    for (const game of [...ours, ...theirs]) {
      const other = bySeed.get(game.seed);
      if (!other || lastWorkedOn(game) > lastWorkedOn(other)) bySeed.set(game.seed, game);
    }
    return trimmed([...bySeed.values()]);
  });
}

/** A review finds a game's mistakes again, but not what the player has done with them. */
function trimmed(games: JudgedGame[]): JudgedGame[] {
  const untried = games.filter((game) => lastWorkedOn(game) === 0);
  const dropped = new Set(untried.slice(0, -UNTRIED_GAMES_KEPT));
  return games.filter((game) => !dropped.has(game));
}

function lastWorkedOn({ mistakes }: JudgedGame): number {
  return Math.max(0, ...mistakes.map(({ lastTry }) => (lastTry ? Date.parse(lastTry.on) : 0)));
}

function change({ seed, decision }: Exercise, into: (mistake: Mistake) => Mistake[]): void {
  const changed = (mistakes: Mistake[]): Mistake[] =>
    mistakes.flatMap((mistake) => (mistake.decision === decision ? into(mistake) : mistake));
  exercises.update((games) =>
    games.map((game) => (game.seed === seed ? { seed, mistakes: changed(game.mistakes) } : game)),
  );
}
