/** The analysis worker's functions in the engine. */

import sources from "virtual:python-sources/study";
import { startPython } from "../micropython";
import type { TextKernel } from "../network";

/** `python/bridge/study/calls.py`. */
export interface Bridge {
  weights_for(bots: string): string;
  coach_weights(): string;
  start(seed: string, bots: string, kernel: TextKernel): void;
  decide(move: string): void;
  move_bot(): boolean;
  stand_in_for(level: string): string;
  stand_in(bots: string, kernel: TextKernel): string;
  outcome(): string;
  count_deals(): number;
  retrace_deal(number: number): string;
  count_choices(): number;
  judge_choice(number: number, kernel: TextKernel): string;
  report(): string;
  begin_inquiry(decision: number, played: string, better: string): number;
  step_inquiry(): boolean;
  reason(): string;
  begin_hindsight(deal: number, kernel: TextKernel): number;
  step_hindsight(): boolean;
  rescue(): string;
  other_line(decision: number, move: string, kernel: TextKernel): string;
  assess(move: string, kernel: TextKernel): string;
  hint(kernel: TextKernel | null): string;
}

export async function loadBridge(): Promise<Bridge> {
  return (await startPython(sources)).functionsOf<Bridge>("bridge.study.calls", [
    "weights_for",
    "coach_weights",
    "start",
    "decide",
    "move_bot",
    "stand_in_for",
    "stand_in",
    "outcome",
    "count_deals",
    "retrace_deal",
    "count_choices",
    "judge_choice",
    "report",
    "begin_inquiry",
    "step_inquiry",
    "reason",
    "begin_hindsight",
    "step_hindsight",
    "rescue",
    "other_line",
    "assess",
    "hint",
  ]);
}
