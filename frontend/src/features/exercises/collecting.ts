/** Turns the coach's verdicts on the player's own games into exercises. */

import { judgeInTurn } from "../../coach/judgeInTurn";
import { costliest } from "../../coach/marks";
import { measure } from "../../coach/measuring";
import type { Judged, Progress } from "../../engine/analysis/types";
import { dayAt } from "../../lib/dates";
import { exercises, isJudged, keepMistakes } from "../../storage/exercises";
import { type Result, results } from "../../storage/results";

const RECENT_GAMES = 5;

/** They are first set on the day after the game, or after the review that showed the answers. */
export function collect(result: Result, judged: Judged, reviewedOn = ""): void {
  measure(result.seed, judged);
  const playedOn = dayAt(Date.parse(result.finishedAt));
  keepMistakes(
    result.seed,
    costliest(judged.judgements),
    reviewedOn > playedOn ? reviewedOn : playedOn,
  );
}

/** Judges the recent games that were never reviewed. */
export async function collectRecent(
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  const recent = results.latest().slice(-RECENT_GAMES);
  const waiting = recent.filter(({ seed }) => !isJudged(exercises.latest(), seed));
  await judgeInTurn(waiting, collect, onProgress, signal);
}
