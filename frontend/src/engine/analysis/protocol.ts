/** What the analysis worker can be asked, and what it answers. */

import type { Move } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import type { Failure } from "../failures";
import type {
  Assessment,
  Comparison,
  Hint,
  Judged,
  Outcome,
  Reason,
  Rescue,
  Retraced,
  RetracedDeal,
  StandIn,
} from "./types";

export type Task = { record: GameRecord } & (
  | { kind: "outcome" }
  | { kind: "judge" }
  | { kind: "hint" }
  | { kind: "retrace"; isForReview: boolean }
  | { kind: "assess"; move: Move }
  | ({ kind: "explain"; decision: number } & Comparison)
  | { kind: "otherLine"; decision: number; move: Move }
  | { kind: "hindsight"; deal: number }
  | { kind: "standIn"; level: string }
);

export interface Results {
  outcome: Outcome;
  retrace: Retraced;
  judge: Judged;
  hint: Hint;
  assess: Assessment;
  explain: Reason;
  otherLine: RetracedDeal;
  hindsight: Rescue | null;
  standIn: StandIn;
}

export type Request = { id: number; task: Task } | { id: number; cancel: true };

export type Reply =
  { id: number; result: unknown } | { id: number; failure: Failure; cause: string };
