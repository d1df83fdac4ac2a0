const FIRST_MS = 2000;
const LONGEST_MS = 120_000;

/** How long to wait after some failures in a row. Jittered, so that players do not return at once. */
export function backoffMs(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** (failures - 1)) * (1 + Math.random() / 2);
}
