import { useEffect, useState } from "preact/hooks";
import { addEntry } from "../../lib/historyEntry";
import type { Departure } from "./SideLine";

/** The side line on show, if any. It has a history entry, so that Back returns to the game. */
export function useDeparture(): [Departure | null, (departure: Departure) => void] {
  const [departure, setDeparture] = useState<Departure | null>(null);
  useEffect(() => {
    const close = (): void => setDeparture(null);
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);
  const depart = (next: Departure): void => {
    addEntry(history.state);
    setDeparture(next);
  };
  return [departure, depart];
}
