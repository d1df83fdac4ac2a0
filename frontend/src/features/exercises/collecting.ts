/** Turns the coach's verdicts on the player's own games into exercises. */

import { judge, type Watch } from "../../engine/analysis/client";
import type { Judged, Progress } from "../../engine/analysis/types";
import { isRefusal } from "../../engine/WorkerClient";
import { costliest } from "../../game/review/marks";
import { dayAt } from "../../lib/dates";
import { exercises, isJudged, keepMistakes } from "../../storage/exercises";
import { type Result, results } from "../../storage/results";

const RECENT_GAMES = 5;

/** They are first set on the day after the game, or after the review that showed the answers. */
export function collect(result: Result, { judgements }: Judged, reviewedOn = ""): void {
  const playedOn = dayAt(Date.parse(result.finishedAt));
  keepMistakes(result.seed, costliest(judgements), reviewedOn > playedOn ? reviewedOn : playedOn);
}

/** Judges the recent games that were never reviewed. Progress is counted in games. */
export async function collectRecent(
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  const recent = results.latest().slice(-RECENT_GAMES);
  const waiting = recent.filter(({ seed }) => !isJudged(exercises.latest(), seed));
  for (const [games, result] of waiting.entries()) {
    const onStep: Watch["onStep"] = ({ progress: { done, total } }) =>
      onProgress({ done: games + done / total, total: waiting.length });
    try {
      collect(result, await judge(result, { onStep, signal }));
    } catch (error) {
      // A damaged game teaches nothing, and must not hold up the others.
      if (!isRefusal(error)) throw error;
    }
  }
}
