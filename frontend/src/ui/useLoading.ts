/** Something that a screen asks of the server or of the engine, and waits for. */

import { useEffect, useState } from "preact/hooks";

export interface Loading<T> {
  /** Undefined while it loads, and if it never came. */
  value?: T;
  error?: unknown;
  retry(): void;
}

/**
 * Loads again when `key` changes, and never gives the answer to another key. When only `round`
 * changes, the last value stays until the next comes, and beside the error if none does.
 */
export function useLoading<T>(
  load: (signal: AbortSignal) => Promise<T>,
  key = "",
  round = 0,
): Loading<T> {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ request: string; value?: T; error?: unknown } | null>(null);
  const request = `${attempt} ${key}`;
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (value) => wanted.signal.aborted || setLast({ request, value }),
      (error) =>
        wanted.signal.aborted ||
        setLast((old) => ({ ...(old?.request === request && old), request, error })),
    );
    return () => wanted.abort();
  }, [request, round]);
  return { ...(last?.request === request && last), retry: () => setAttempt(attempt + 1) };
}
