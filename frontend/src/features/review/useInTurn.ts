/** Long work for the analysis worker, one piece at a time, so that the most wanted goes first. */

import { useLoading } from "../../ui/useLoading";

export interface InTurn<T> {
  found: ReadonlyMap<number, T>;
  /** The one being worked on. Undefined when nothing is left to do. */
  current: number | undefined;
  hasFailed: boolean;
  retry(): void;
}

/** Fills `found`. When another comes to the head of `wanted`, the one that waits is given up. */
export function useInTurn<T>(
  wanted: number[],
  found: Map<number, T>,
  work: (key: number, signal: AbortSignal) => Promise<T>,
): InTurn<T> {
  const current = wanted.find((key) => !found.has(key));
  const { error, retry } = useLoading(async (signal) => {
    if (current === undefined) return;
    found.set(current, await work(current, signal));
  }, String(current));
  return { found, current, hasFailed: Boolean(error), retry };
}
