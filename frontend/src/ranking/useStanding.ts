import { type Board, fetchStanding, type Standing } from "../api/routes";
import { player } from "../storage/player";
import { useLoading } from "../ui/useLoading";

/**
 * The player's own row on a board, asked again as `round` changes. No cache can answer this, so it
 * is asked only if wanted. After a failure the screen does without, since the last rank may be old.
 */
export function useStanding(board: Board, isWanted: boolean, round: number): Standing | null {
  const who = isWanted ? player.value : null;
  const key = JSON.stringify([board, who?.key]);
  const { value, error } = useLoading(async () => who && fetchStanding(board, who.key), key, round);
  return error ? null : (value ?? null);
}
