import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { serverTime } from "../../lib/clock";
import type { ClubTable } from "../../lib/clubs";
import { monthOf } from "../../lib/dates";
import { clubs } from "../../storage/clubs";
import { clubTables } from "../../storage/clubTables";
import { resultOn } from "../../storage/played";
import { refreshTable } from "../../sync/clubs";
import { today } from "../../sync/today";
import { ordinal, rankAmong } from "../../text/numbers";
import { clubAddress } from "./addresses";
import { playersOn } from "./standings";
import "../../ui/rows.css";
import "./clubs.css";

/** The home page is opened often, and each table is a request. */
const FRESH_MS = 300_000;

/** The player's place in each of their clubs, on that day and in the month. */
export function ClubPlaces({ date = today.value }: { date?: string }): JSX.Element | null {
  const isSent = resultOn(date)?.sending.state === "ranked";
  const ids = clubs.value.map(({ club }) => club);
  useEffect(() => {
    for (const club of ids) {
      const kept = clubTables.latest().find(({ table }) => table.club === club);
      const isCounted = kept?.table.members.some(({ you, days }) => you && date in days);
      const isFresh =
        kept && serverTime() - kept.at < FRESH_MS && kept.table.month === monthOf(today.value);
      if (!isFresh || (isSent && !isCounted)) refreshTable(club).catch(() => {});
    }
  }, [ids.join(), isSent, today.value]);
  if (!ids.length) return null;
  return (
    <ul class="sheet-of-paper games club-places" aria-label="Tes clubs">
      {clubs.value.map(({ club, name }) => {
        const table = clubTables.value.find((each) => each.table.club === club)?.table;
        return (
          <li key={club}>
            <a href={clubAddress(club)}>
              <span>
                <bdi translate={false}>{name}</bdi>{" "}
                <small>{table && sayDay(date, table)}&nbsp;</small>
              </span>
              <strong>{table && sayMonth(table)}</strong>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function sayDay(date: string, table: ClubTable): string {
  if (monthOf(date) !== table.month) return "";
  const played = playersOn(date, table);
  const own = played.find(({ you }) => you);
  const when = date === today.value ? "aujourd’hui" : "ce jour-là";
  if (own) return `${rankAmong(own.rank, played.length)} ${when}`;
  if (!played.length) return `Personne n’a joué ${when}`;
  return `${played.length} ${played.length > 1 ? "ont" : "a"} joué ${when}`;
}

function sayMonth({ month, members }: ClubTable): string {
  const own = members.find(({ you }) => you);
  return own?.points && month === monthOf(today.value) ? `${ordinal(own.rank)} du mois` : "";
}
