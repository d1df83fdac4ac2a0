/** All that the coach says of one game: its marks, then their reasons, then the lost deals. */

import { useMemo } from "preact/hooks";
import { costliest, marksOf } from "../../coach/marks";
import { explain, hindsight, judge } from "../../engine/analysis/client";
import type { Judged, Judgement, Reason, Report, Rescue } from "../../engine/analysis/types";
import { type GameRecord, recordKey } from "../../lib/gameRecord";
import { useLoading } from "../../ui/useLoading";
import { type InTurn, useInTurn } from "./useInTurn";

export interface Coach {
  state: "working" | "done" | "failed";
  judgements: Judgement[];
  report: Report | undefined;
  retry(): void;
  /** By decision. */
  reasons: InTurn<Reason>;
  /** By deal. */
  rescues: InTurn<Rescue | null>;
}

interface Wants {
  /** The decision that is on screen. */
  opened: number | null;
  lostDeals: number[];
  /** Whether the worker is needed for something else. */
  isPaused: boolean;
  onJudged?(judged: Judged): void;
}

interface Findings {
  record: string;
  judged?: Judged;
  reasons: Map<number, Reason>;
  rescues: Map<number, Rescue | null>;
}

/** So that coming back from "Rejouer d’ici" does not start the work again. */
let last: Findings | null = null;

export function useCoach(record: GameRecord, wants: Wants): Coach {
  const findings = useMemo(() => findingsOn(recordKey(record)), []);
  const { value, error, retry } = useLoading(async (signal) => {
    findings.judged ??= await judge(record, signal);
    wants.onJudged?.(findings.judged);
    return findings.judged;
  });

  const all = value && !wants.isPaused ? value.judgements : [];
  const opened = marksOf(all).filter(({ decision }) => decision === wants.opened);
  const marks = new Map([...opened, ...costliest(all)].map((mark) => [mark.decision, mark]));
  const reasons = useInTurn([...marks.keys()], findings.reasons, (decision, signal) =>
    explain(record, marks.get(decision) as Judgement, signal),
  );
  const isFree = all.length > 0 && reasons.current === undefined;
  const rescues = useInTurn(isFree ? wants.lostDeals : [], findings.rescues, (deal, signal) =>
    hindsight(record, deal, signal),
  );
  return {
    state: value ? "done" : error ? "failed" : "working",
    judgements: value?.judgements ?? [],
    report: value?.report,
    retry,
    reasons,
    rescues,
  };
}

function findingsOn(record: string): Findings {
  if (last?.record !== record) last = { record, reasons: new Map(), rescues: new Map() };
  return last;
}
