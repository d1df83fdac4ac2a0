import type { ComponentType } from "preact";
import type { TableController } from "../../table/controller";

/** What the learning feature adds to the table, for the games that have aids. */
export type TableAids = Record<
  "AidButtons" | "Hint" | "TrumpsOut" | "Guide" | "RetryNote",
  ComponentType<{ controller: TableController }>
>;
