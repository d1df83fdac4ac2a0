export interface Streaks {
  current: number;
  best: number;
}

/** Runs of consecutive days with a finished challenge. Today's may still be to come. */
export function streaksOf(dates: (string | null)[], today: string): Streaks {
  const played = Int32Array.from(
    dates.filter((date) => date !== null),
    numberOf,
  );
  const runEndingOn = new Map<number, number>();
  for (const day of played.sort()) runEndingOn.set(day, (runEndingOn.get(day - 1) ?? 0) + 1);
  const last = numberOf(today);
  return {
    current: runEndingOn.get(last) ?? runEndingOn.get(last - 1) ?? 0,
    best: Math.max(0, ...runEndingOn.values()),
  };
}

function numberOf(date: string): number {
  return Date.parse(date) / 86_400_000;
}
