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
    "assess",
    "hint",
  ]);
}
