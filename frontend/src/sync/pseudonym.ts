/** The player's pseudonym, between this device and the boards. */

import { orRefusal } from "../api/client";
import { changePseudonym } from "../api/player";
import { notify } from "../lib/notices";
import { player } from "../storage/player";
import { type Result, results } from "../storage/results";
import { noteSynced, syncedFor } from "../storage/synced";

/** Sends a name that was chosen while the server could not be asked. */
export async function sendPseudonym(): Promise<void> {
  const who = player.latest();
  if (!who?.isRenaming) return;
  const { key, pseudonym } = who;
  const answer = await orRefusal(changePseudonym(key, pseudonym), ["invalid_pseudonym"]);
  // One chosen meanwhile still waits.
  if (player.latest()?.pseudonym !== pseudonym) return;
  player.update((known) => known && { ...known, isRenaming: undefined });
  if (answer === "invalid_pseudonym") fallBackFrom(pseudonym);
  else noteAccepted(key, pseudonym, answer.hidden);
}

/** Scores that were refused only for their name are queued again. */
export function noteAccepted(key: string, pseudonym: string, isHidden?: boolean): void {
  if (player.latest()?.key !== key) return;
  noteSynced(key, { pseudonym, ...(isHidden !== undefined && { isHidden }) });
  if (!results.latest().some(waitsForAName)) return;
  results.update((known) =>
    known.map((each) => (waitsForAName(each) ? { ...each, sending: { state: "queued" } } : each)),
  );
}

/** Goes back to the last name that the server accepted. False if there is none. */
export function fallBackFrom(refused: string): boolean {
  const who = player.latest();
  if (!who) return false;
  if (who.pseudonym !== refused) return true;
  const { pseudonym } = syncedFor(who.key);
  if (!pseudonym || pseudonym === refused) return false;
  player.update(() => ({ ...who, pseudonym, isRenaming: undefined }));
  notify(
    `Le pseudo « ${refused} » est refusé : tu gardes « ${pseudonym} ». Tu peux en choisir un autre dans les Réglages.`,
  );
  return true;
}

function waitsForAName({ sending }: Result): boolean {
  return sending.state === "refused" && sending.code === "invalid_pseudonym";
}
