/** All that the coach says of one game: its marks, then their reasons, then the lost deals. */

import { useMemo, useState } from "preact/hooks";
import { explain, hindsight, judge, type Watch } from "../../engine/analysis/client";
import type {
  Judged,
  Judgement,
  Progress,
  Reason,
  Report,
  Rescue,
} from "../../engine/analysis/types";
import { costliest, marksOf } from "../../game/review/marks";
import { type InTurn, useInTurn } from "../../game/review/useInTurn";
import { type GameRecord, recordKey } from "../../lib/gameRecord";
import { useLoading } from "../../ui/useLoading";

export interface Coach {
  state: "working" | "done" | "failed";
  /** Those that have come so far, in the game's order. */
  judgements: Judgement[];
  report: Report | undefined;
  progress: Progress | null;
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
  const [soFar, setSoFar] = useState<Judgement[]>([]);
  const [progress, setProgress] = useState<Progress | null>(null);
  const { value, error, retry } = useLoading(async (signal) => {
    const onStep: Watch["onStep"] = ({ judgement, progress: reached }) => {
      // A second try goes over the first one's decisions again.
      setSoFar((known) =>
        judgement && reached.done > known.length ? [...known, judgement] : known,
      );
      setProgress(reached);
    };
    findings.judged ??= await judge(record, { onStep, signal });
    wants.onJudged?.(findings.judged);
    return findings.judged;
  });

  const all = value && !wants.isPaused ? value.judgements : [];
  const opened = marksOf(all).filter(({ decision }) => decision === wants.opened);
  const marks = new Map([...opened, ...costliest(all)].map((mark) => [mark.decision, mark]));
  const reasons = useInTurn([...marks.keys()], findings.reasons, (decision, watch) =>
    explain(record, marks.get(decision) as Judgement, watch),
  );
  const isFree = all.length > 0 && reasons.current === undefined;
  const rescues = useInTurn(isFree ? wants.lostDeals : [], findings.rescues, (deal, watch) =>
    hindsight(record, deal, watch),
  );
  return {
    state: value ? "done" : error ? "failed" : "working",
    judgements: value?.judgements ?? soFar,
    report: value?.report,
    progress,
    retry,
    reasons,
    rescues,
  };
}

function findingsOn(record: string): Findings {
  if (last?.record !== record) last = { record, reasons: new Map(), rescues: new Map() };
  return last;
}
