import { useEffect, useState } from "preact/hooks";
import { fetchStanding } from "../api/routes";
import { player } from "../storage/player";
import { type DayRank, keepRanks, ranks } from "../storage/ranks";
import { type Result, timeToSend } from "../storage/results";
import { roundOf } from "../sync/rounds";
import { fetchRank } from "./fetchRank";

export interface Placing {
  rank: number;
  players: number;
  /** The share of the field at that rank or above, out of 100. Null in a small field, or its lower half. */
  top: number | null;
}

const LEAST_FIELD = 10;

/** The place of each challenge that is on its day's board. A closed day's is asked once, and kept. */
export function useRanks(shown: Result[]): (result: Result) => Placing | undefined {
  const [open, setOpen] = useState<DayRank[]>([]);
  const sent = shown.flatMap(({ date, score, sending }) =>
    date && sending.state === "ranked" ? [{ date, score }] : [],
  );
  const request = sent.map(({ date }) => `${date} ${roundOf({ board: "daily", date })}`).join();
  useEffect(() => {
    let isShown = true;
    const askInTurn = async (): Promise<void> => {
      for (const game of sent) {
        if (!isShown || placeAmong(ranks.latest(), game)) continue;
        const isFinal = timeToSend(game) <= 0;
        const found = await askPlace(game);
        if (!isShown) return;
        if (isFinal && found.length) keepRanks(found);
        setOpen((known) => [...known.filter(({ date }) => date !== game.date), ...found]);
      }
    };
    // The screen does without, rather than show a place that may have changed.
    askInTurn().catch(() => isShown && setOpen([]));
    return () => {
      isShown = false;
    };
  }, [request]);

  return (result) => {
    if (result.sending.state !== "ranked") return undefined;
    const found = placeAmong(ranks.value, result) ?? placeAmong(open, result);
    if (!found || found.rank > found.players) return undefined;
    const { rank, players } = found;
    return {
      rank,
      players,
      top: players < LEAST_FIELD || 2 * rank > players ? null : Math.ceil((100 * rank) / players),
    };
  };
}

function placeAmong(known: DayRank[], game: Pick<Result, "date" | "score">): DayRank | undefined {
  return known.find(({ date, score }) => date === game.date && score === game.score);
}

/** None for a game that has left the board: removed, or outranked by an earlier one in a merge. */
async function askPlace({ date, score }: Pick<DayRank, "date" | "score">): Promise<DayRank[]> {
  const who = player.latest();
  // A history can outlast a damaged key.
  if (!who) return [{ date, score, ...(await fetchRank(date, score)) }];
  const { entry, players } = await fetchStanding({ board: "daily", date }, who.key);
  return entry?.score === score ? [{ date, score, rank: entry.rank, players }] : [];
}
