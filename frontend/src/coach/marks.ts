/** The moves that the coach has marked. */

import type { Judgement } from "../engine/analysis/types";

export function marksOf(judgements: Judgement[]): Judgement[] {
  return judgements.filter(({ isMarked }) => isMarked);
}

/** The three costliest. Of equal ones, the earlier comes first. */
export function costliest(judgements: Judgement[]): Judgement[] {
  return marksOf(judgements)
    .sort((a, b) => b.cost - a.cost || a.decision - b.decision)
    .slice(0, 3);
}
