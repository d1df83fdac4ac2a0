/** What only some games or some dialogs need at the table. */

import type { TableSlots } from "../features/play/slots";
import { onDemand } from "../ui/onDemand";

const absent = (): null => null;
const aid = (name: "AidButtons" | "Hint" | "TrumpsOut"): TableSlots[typeof name] =>
  onDemand(async () => (await import("../features/learning/aids"))[name], absent);

export const TABLE_SLOTS: TableSlots = {
  AidButtons: aid("AidButtons"),
  Hint: aid("Hint"),
  TrumpsOut: aid("TrumpsOut"),
  Guide: onDemand(async () => (await import("../features/learning/Guide")).Guide),
  RetryNote: onDemand(
    async () => (await import("../features/learning/RetryNote")).RetryNote,
    absent,
  ),
  Promises: onDemand(async () => (await import("./everyday")).Promises),
  Rules: onDemand(async () => (await import("./everyday")).Rules),
  SettingsForm: onDemand(async () => (await import("./everyday")).SettingsForm),
  KeysHelp: onDemand(async () => (await import("./everyday")).KeysHelp),
  FourHands: onDemand(async () => (await import("./everyday")).FourHands),
  Notepad: onDemand(async () => (await import("./everyday")).Notepad, absent),
};
