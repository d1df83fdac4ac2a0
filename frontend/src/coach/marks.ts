/** The moves that the coach has marked. */

import type { Assessment, Judgement, Marked } from "../engine/analysis/types";

export const MARKS_TO_LEARN = 3;

export function isMarked<Of extends Assessment>(judged: Of | undefined): judged is Marked<Of> {
  return Boolean(judged?.reason);
}

/** The costliest first. Of equal ones, the earlier. */
export function marksOf(judgements: Judgement[]): Marked[] {
  return judgements.filter(isMarked).sort((a, b) => b.cost - a.cost || a.decision - b.decision);
}

export function costliest(judgements: Judgement[]): Marked[] {
  return marksOf(judgements).slice(0, MARKS_TO_LEARN);
}
