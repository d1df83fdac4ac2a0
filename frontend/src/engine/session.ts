/** Where a game stands. One that only adds decisions to the last asked about is not replayed. */

import { Session } from "#engine/frontend/bridge/table.js";
import type { Report } from "../lib/frames";
import { continues, type GameRecord } from "../lib/gameRecord";
import { kernelOf, loadBot } from "./bots";

export { loadBot };

let held: { record: GameRecord; session: Session } | null = null;

/** Its bots must have been loaded. */
export function reportOn(record: GameRecord): Report {
  const known = held && continues(record, held.record) ? held : null;
  const session = known?.session ?? new Session(record.seed, record.bots, kernelOf);
  session.decide(record.decisions.slice(known?.record.decisions.length ?? 0));
  const report = session.report();
  held = { record: { ...record, bots: report.bots }, session };
  return report;
}
