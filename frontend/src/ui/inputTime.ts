/** When an input was made, which on a busy device is long before the page hears of it. */

/** No page is this late with an input: the clocks have parted, in a sleep that hid no tab. */
const LONGEST_WAIT_MS = 60_000;

/**
 * The shortest delay seen for each device. A browser may stamp inputs by another clock than the
 * page's, and without this allowance they would all seem old.
 */
const leastDelays = new Map<string, number>();
document.addEventListener("visibilitychange", () => leastDelays.clear());

/** On the clock of `performance.now`. */
export function timeOf(event: PointerEvent | KeyboardEvent): number {
  const device = "pointerType" in event ? event.pointerType : "keyboard";
  const delay = Math.max(0, performance.now() - event.timeStamp);
  const known = leastDelays.get(device) ?? delay;
  const least = delay - known > LONGEST_WAIT_MS ? delay : Math.min(delay, known);
  leastDelays.set(device, least);
  return performance.now() - delay + least;
}
