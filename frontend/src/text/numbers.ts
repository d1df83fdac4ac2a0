/** Numbers, dates and durations in French. Written out, because `Intl` is slow to start. */

const MONTHS =
  "janvier février mars avril mai juin juillet août septembre octobre novembre décembre".split(" ");
const WEEKDAYS = "dimanche lundi mardi mercredi jeudi vendredi samedi".split(" ");

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count > 1 ? "s" : ""}`;
}

export function ordinal(rank: number): string {
  return rank === 1 ? "1er" : `${rank}e`;
}

export function rankAmong(rank: number, players: number): string {
  return `${ordinal(rank)} sur ${players}`;
}

/** "top 28 %", or the rank where there is no percentile. */
export function placing(place: { rank: number; players: number; top: number | null }): string {
  return place.top ? `top ${place.top} %` : rankAmong(place.rank, place.players);
}

/** "1er mars". */
export function dayName(day: string): string {
  const date = new Date(day);
  return `${date.getUTCDate() === 1 ? "1er" : date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
}

/** "dimanche 1er mars". */
export function longDayName(day: string): string {
  return `${weekdayName(day)} ${dayName(day)}`;
}

export function weekdayName(day: string): string {
  return WEEKDAYS[new Date(day).getUTCDay()] ?? "";
}

/** "mars 2026". */
export function monthName(month: string): string {
  return `${MONTHS[Number(month.slice(5)) - 1]} ${month.slice(0, 4)}`;
}

/** "3 h 05" or "12 min". */
export function duration(milliseconds: number): string {
  const minutes = Math.max(1, Math.ceil(milliseconds / 60_000));
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")}`;
}

/** A duration that may run to days. */
export function age(milliseconds: number): string {
  const days = Math.floor(milliseconds / 86_400_000);
  return days > 0 ? counted(days, "jour") : duration(milliseconds);
}
