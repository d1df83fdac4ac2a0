import { judge, type Watch } from "../../engine/analysis/client";
import type { Judged, Progress } from "../../engine/analysis/types";
import { isRefusal } from "../../engine/WorkerClient";
import type { Result } from "../../storage/results";

/** Judges finished games one after the other. Progress is counted in games. */
export async function judgeInTurn(
  games: Result[],
  onJudged: (game: Result, judged: Judged) => void,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<void> {
  for (const [before, game] of games.entries()) {
    const onStep: Watch["onStep"] = ({ progress: { done, total } }) =>
      onProgress({ done: before + done / total, total: games.length });
    try {
      onJudged(game, await judge(game, { onStep, signal }));
    } catch (error) {
      // A damaged game teaches nothing, and must not hold up the others.
      if (!isRefusal(error)) throw error;
    }
  }
}
