/** Long work for the analysis worker, one piece at a time, so that the most wanted goes first. */

import { useState } from "preact/hooks";
import type { Watch } from "../../engine/analysis/client";
import type { Progress } from "../../engine/analysis/types";
import { useLoading } from "../../ui/useLoading";

export interface InTurn<T> {
  found: ReadonlyMap<number, T>;
  /** The one being worked on. Undefined when nothing is left to do. */
  current: number | undefined;
  progress: Progress | null;
  hasFailed: boolean;
  retry(): void;
}

/** Fills `found`. When another comes to the head of `wanted`, the one under way is given up. */
export function useInTurn<T>(
  wanted: number[],
  found: Map<number, T>,
  work: (key: number, watch: Watch) => Promise<T>,
): InTurn<T> {
  const current = wanted.find((key) => !found.has(key));
  const [reached, setReached] = useState<[number, Progress] | null>(null);
  const { error, retry } = useLoading(async (signal) => {
    if (current === undefined) return;
    const onStep: Watch["onStep"] = ({ progress }) => setReached([current, progress]);
    found.set(current, await work(current, { signal, onStep }));
  }, String(current));
  const progress = reached && reached[0] === current ? reached[1] : null;
  return { found, current, progress, hasFailed: Boolean(error), retry };
}
