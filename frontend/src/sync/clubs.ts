/** Keeps this device's clubs and their tables in step with the server. */

import { ApiError } from "../api/client";
import { type Asking, fetchClubs, fetchTable, type NamedClub } from "../api/clubs";
import { serverTime } from "../lib/clock";
import type { ClubTable } from "../lib/clubs";
import { clubs } from "../storage/clubs";
import { clubTables } from "../storage/clubTables";
import { player } from "../storage/player";

/** A device without a key asks as anyone would, and is refused. */
export function asking(club: string): Asking {
  return { club, player_key: player.latest()?.key ?? "0".repeat(32) };
}

export async function refreshClubs(): Promise<void> {
  const key = player.latest()?.key;
  const listed = key ? await fetchClubs(key) : [];
  if (player.latest()?.key === key) keepOnly(listed);
}

export function keepOnly(listed: NamedClub[]): void {
  for (const { club } of clubs.latest())
    if (!listed.some((each) => each.club === club)) forgetClub(club);
  noteClubs(listed);
}

/** This month's table. */
export async function refreshTable(club: string): Promise<ClubTable> {
  const who = asking(club);
  try {
    const table = await fetchTable(who);
    // Erased meanwhile.
    if (player.latest()?.key !== who.player_key) return table;
    noteClubs([table]);
    const at = Math.round(serverTime());
    clubTables.update((kept) => [
      ...kept.filter((each) => each.table.club !== club),
      { at, table },
    ]);
    return table;
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_a_member") forgetClub(club);
    throw error;
  }
}

export function noteClubs(found: NamedClub[]): void {
  if (!found.length) return;
  clubs.update((known) => [
    ...new Map([...known, ...found].map(({ club, name }) => [club, { club, name }])).values(),
  ]);
}

export function forgetClub(club: string): void {
  if (!clubs.latest().some((each) => each.club === club)) return;
  clubs.update((known) => known.filter((each) => each.club !== club));
  clubTables.update((kept) => kept.filter(({ table }) => table.club !== club));
}
