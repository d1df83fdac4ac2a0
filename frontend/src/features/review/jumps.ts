/** The ways to move through a review. The buttons, the keys and their help come from this list. */

import { type Stop, stepOf } from "../../coach/stops";
import type { Judgement } from "../../engine/analysis/types";

export interface Jump {
  label: string;
  /** As in `KeyboardEvent.key`, and as shown. */
  key: string;
  shown: string;
  direction: 1 | -1;
  /** Where to stop. */
  suits(stop: Stop, marks: Judgement[]): boolean;
  /** How its button looks, if it has one: a bare arrow, or its label in words. */
  button?: "arrow" | "words" | "warning";
  /** Whether it goes on from the game's start once past its end. */
  wraps?: boolean;
}

const anywhere = (): boolean => true;
const isChoice = (stop: Stop): boolean => stepOf(stop)?.isChoice === true;
const isStart = (stop: Stop): boolean => stop.move === "start";
const isMarked = (stop: Stop, marks: Judgement[]): boolean =>
  marks.some(({ decision }) => decision === stepOf(stop)?.decision);

function jump(
  label: string,
  [key, shown]: [string, string],
  direction: 1 | -1,
  suits: Jump["suits"],
  button?: Jump["button"],
): Jump {
  return { label, key, shown, direction, suits, button };
}

const ARROWS = [
  jump("Coup précédent", ["ArrowLeft", "←"], -1, anywhere, "arrow"),
  jump("Coup suivant", ["ArrowRight", "→"], 1, anywhere, "arrow"),
];

export const JUMPS: Jump[] = [
  jump("Choix précédent", ["ArrowUp", "↑"], -1, isChoice, "words"),
  ...ARROWS,
  jump("Choix suivant", ["ArrowDown", "↓"], 1, isChoice, "words"),
  // The summary may have led straight to the game's last mistake.
  { ...jump("Erreur suivante", ["e", "E"], 1, isMarked, "warning"), wraps: true },
  jump("Début de la donne", ["PageUp", "Page ↑"], -1, isStart),
  jump("Donne suivante", ["PageDown", "Page ↓"], 1, isStart),
];

export const SIDE_JUMPS: Jump[] = [
  ...ARROWS,
  jump(
    "Fin du pli",
    ["ArrowDown", "↓"],
    1,
    (stop) => stop.position.trick.plays.length === 4,
    "words",
  ),
  jump("Résultat", ["PageDown", "Page ↓"], 1, (stop) => stop.move === "result", "words"),
];

/** Null if there is nowhere to go. */
export function landing(
  jump: Jump,
  from: number,
  stops: Stop[],
  marks: Judgement[],
): number | null {
  const indices = stops.flatMap((stop, index) =>
    index !== from && jump.suits(stop, marks) ? [index] : [],
  );
  if (jump.direction < 0) indices.reverse();
  const ahead = indices.find((index) => Math.sign(index - from) === jump.direction);
  return ahead ?? (jump.wraps ? indices[0] : undefined) ?? null;
}
