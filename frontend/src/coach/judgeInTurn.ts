import { judge } from "../engine/analysis/client";
import type { Judged, Progress } from "../engine/analysis/types";
import { isRefusal } from "../engine/failures";
import type { Result } from "../storage/results";

/** Judges finished games one after the other. Progress is counted in games. */
export async function judgeInTurn(
  games: Result[],
  onJudged: (game: Result, judged: Judged) => void,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const [before, game] of games.entries()) {
    onProgress({ done: before, total: games.length });
    try {
      onJudged(game, await judge(game, signal));
    } catch (error) {
      // A damaged game teaches nothing, and must not hold up the others.
      if (!isRefusal(error)) throw error;
    }
  }
}
