import { useRef } from "preact/hooks";
import { type Board, fetchPage, type Page } from "../api/routes";
import { serverTime } from "../lib/clock";
import { roundOf } from "../sync/rounds";
import { type Loading, useLoading } from "../ui/useLoading";

/** A board's first pages, joined. */
export interface Pages extends Page {
  round: number;
  /** One more than the pages that these replace. */
  reading: number;
  /** When they were read, by the server's clock. */
  at: number;
}

/** At least `wanted` rows, all of one state of the board. After a failure, the last that came. */
export function usePages(
  board: Board,
  pageSize: number,
  wanted: number,
): Loading<Pages> & { isLoading: boolean } {
  const last = useRef<Pages>(undefined);
  const round = roundOf(board);

  const load = async (signal: AbortSignal): Promise<Pages> => {
    const earlier = last.current?.round === round ? last.current : undefined;
    let pages = earlier?.next_cursor && earlier.entries.length < wanted ? earlier : undefined;
    const reading = (last.current?.reading ?? 0) + 1;
    let mayStartOver = pages !== undefined;
    while (!pages || (pages.next_cursor && pages.entries.length < wanted)) {
      signal.throwIfAborted();
      const next: Page = await fetchPage(board, pageSize, pages?.next_cursor ?? null);
      const entries = [...(pages?.entries ?? []), ...next.entries];
      // The rows in hand have moved down, or up.
      const isOld: boolean = mayStartOver && next.players !== pages?.players;
      pages = isOld ? undefined : { ...next, entries, round, reading, at: serverTime() };
      mayStartOver = false;
    }
    return pages;
  };

  const loading = useLoading(load, String(wanted), round);
  last.current = loading.value ?? last.current;
  return { ...loading, value: last.current, isLoading: !loading.value && !loading.error };
}
