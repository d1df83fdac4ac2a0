/** A page stays open for hours, while ranks move. All that show one ask again together. */

import { signal } from "@preact/signals";
import type { Board } from "../api/routes";
import { serverTime } from "../lib/clock";
import { addDays, addMonths, closingOf } from "../lib/dates";

export const ROUND_MS = 60_000;
const SETTLED = -1;

const round = signal(0);

/** Changes each minute while the page is in sight, and as it or the network comes back. */
export function currentRound(): number {
  return round.value;
}

/** The same until the board closes. It then changes a last time, for the final ranks. */
export function roundOf(board: Board): number {
  const lastDay =
    board.board === "daily" ? board.date : addDays(`${addMonths(board.month, 1)}-01`, -1);
  return serverTime() < closingOf(lastDay) + ROUND_MS ? round.value : SETTLED;
}

export function watchRounds(): void {
  const next = (): void => {
    if (!document.hidden) round.value++;
  };
  setInterval(next, ROUND_MS);
  document.addEventListener("visibilitychange", next);
  addEventListener("online", next);
}
