/**
 * Where the reader is in a review: at a stop, or null for the summary. A review's address belongs
 * to the screen that shows it, so the index is kept in the history entry instead.
 */

import { useEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { addEntry, keepInEntry } from "../../lib/historyEntry";
import { Whole } from "../../lib/schemas";

export type StopIndex = number | null;

const BOOKMARK = "coinche.review";
const Entry = v.object({ place: v.nullable(Whole) });

export function useStopIndex(opening: StopIndex): [StopIndex, (to: StopIndex) => void] {
  const inHistory = (otherwise: StopIndex): StopIndex =>
    v.is(Entry, history.state) ? history.state.place : otherwise;
  const [index, setIndex] = useState(() => {
    const first = inHistory(takeBookmark() ?? opening);
    keepInEntry({ place: first });
    return first;
  });
  useEffect(() => {
    const follow = (): void => setIndex((current) => inHistory(current));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const goTo = (to: StopIndex): void => {
    // Back goes between the summary and the table, not through every card.
    if (to === null || index === null) addEntry(null);
    keepInEntry({ place: to });
    setIndex(to);
  };
  return [index, goTo];
}

/** For the next visit to this address, which a link makes in a new history entry. */
export function leaveBookmark(index: number): void {
  try {
    sessionStorage.setItem(BOOKMARK, `${index}${location.hash}`);
  } catch {
    // With storage blocked, the review opens at its summary.
  }
}

function takeBookmark(): StopIndex {
  try {
    const [, index, address] = sessionStorage.getItem(BOOKMARK)?.match(/^(\d+)(.*)$/) ?? [];
    sessionStorage.removeItem(BOOKMARK);
    return address === location.hash ? Number(index) : null;
  } catch {
    return null;
  }
}
