import { useEffect, useState } from "preact/hooks";
import { type Board, fetchStanding, type Standing } from "../server/api";
import { player } from "../storage/player";

/** The player's own row on a board. Asked for again whenever `version` changes. */
export function useStanding(board: Board, version: string): Standing | null {
  const key = player.value?.key;
  const request = JSON.stringify([board, key, version]);
  const [found, setFound] = useState<{ request: string; standing: Standing } | null>(null);
  useEffect(() => {
    let isCurrent = true;
    if (key) {
      fetchStanding(board, key).then(
        (standing) => isCurrent && setFound({ request, standing }),
        // The screen does without, and the board beside it reports the failure.
        () => {},
      );
    }
    return () => {
      isCurrent = false;
    };
  }, [request]);
  return found?.request === request ? found.standing : null;
}
