/** The player's latest answer to each problem of the bank. */

import * as v from "valibot";
import { Day, Hex } from "../lib/schemas";
import { readListOf, Slot } from "./slot";

export const Answer = v.object({ seed: Hex, on: Day, move: v.string(), isRight: v.boolean() });
export type Answer = v.InferOutput<typeof Answer>;

export const answers = new Slot({
  name: "answers",
  label: "tes leçons",
  format: 1,
  read: readListOf(Answer),
  initial: [],
});

/** Of two answers to a problem, the later day's stays, or else the new one. */
export function keepAnswers(given: Answer[]): void {
  answers.update((known) => {
    const inOrder = [...known, ...given].sort((a, b) => a.on.localeCompare(b.on));
    return [...new Map(inOrder.map((answer) => [answer.seed, answer])).values()];
  });
}
