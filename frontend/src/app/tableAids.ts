/** What only some games need at the table. */

import type { TableAids } from "../features/play/aids";
import { onDemand } from "../ui/onDemand";

const absent = (): null => null;
const aid = (name: "AidButtons" | "Hint" | "TrumpsOut"): TableAids[typeof name] =>
  onDemand(async () => (await import("../features/learning/aids"))[name], absent);

export const TABLE_AIDS: TableAids = {
  AidButtons: aid("AidButtons"),
  Hint: aid("Hint"),
  TrumpsOut: aid("TrumpsOut"),
  Guide: onDemand(async () => (await import("../features/learning/Guide")).Guide),
  RetryNote: onDemand(
    async () => (await import("../features/learning/RetryNote")).RetryNote,
    absent,
  ),
};
