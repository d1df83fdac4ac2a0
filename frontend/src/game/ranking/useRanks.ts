import { useEffect, useState } from "preact/hooks";
import { fetchRank } from "../../api/rank";
import { kindOf } from "../../storage/kinds";
import { type DayRank, keepRanks, ranks } from "../../storage/ranks";
import { type Result, timeToSend } from "../../storage/results";

export interface Placing {
  rank: number;
  players: number;
  /** The share of the field at that rank or above, out of 100. Null in a field too small for it. */
  top: number | null;
}

const LEAST_FIELD = 10;

/** Each challenge's place in its day's field. A closed day is asked for once, and then kept. */
export function useRanks(shown: Result[]): (result: Result) => Placing | undefined {
  const [open, setOpen] = useState<DayRank[]>([]);
  const find = (result: Result): DayRank | undefined =>
    [...ranks.value, ...open].find(
      ({ date, score }) => date === kindOf(result).day && score === result.score,
    );
  useEffect(() => {
    let isShown = true;
    const askInTurn = async (): Promise<void> => {
      for (const result of shown) {
        const date = kindOf(result).day;
        if (!isShown || !date || find(result)) continue;
        const isFinal = timeToSend({ date }) <= 0;
        const found = { date, score: result.score, ...(await fetchRank(date, result.score)) };
        if (isFinal) keepRanks([found]);
        else setOpen((known) => [...known, found]);
      }
    };
    // The screen does without, and asks again when it is next opened.
    askInTurn().catch(() => {});
    return () => {
      isShown = false;
    };
  }, [shown.map(({ seed }) => seed).join()]);

  return (result) => {
    const found = find(result);
    if (!found?.players) return undefined;
    const { rank } = found;
    // A score that is not on the board adds one to the field.
    const players = Math.max(rank, found.players + Number(result.sending.state !== "ranked"));
    return { rank, players, top: players < LEAST_FIELD ? null : Math.ceil((100 * rank) / players) };
  };
}
