/** Hands the device to another of its people. */

import { switchPerson } from "../../../storage/people";
import { outboxAtRest } from "../../../sync/outbox";
import { catchUp } from "../../../sync/watch";

export const CANNOT_SWITCH =
  "Ton navigateur refuse d’enregistrer : changer de joueur ferait perdre des données. Rien n’a changé.";

/** Without an id, to a new person. The queued scores of the one who leaves wait for their return. */
export async function playAs(id?: string): Promise<boolean> {
  await outboxAtRest();
  const hasSwitched = switchPerson(id);
  if (hasSwitched && id !== undefined) catchUp();
  return hasSwitched;
}
