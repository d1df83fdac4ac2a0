/** The translated Python that the page calls. */

declare module "#engine/lazy.js" {
  const loaders: Record<string, () => Promise<unknown>>;
  export default loaders;
}

declare module "#runtime" {
  export const modules: Map<string, unknown>;
}

declare module "#engine/coinche/bots.js" {
  export function row_of(bots: string): {
    code: string;
    conventions: string;
    weights: string | null;
    reference: string;
  };
}

declare module "#engine/coinche/review/judging.js" {
  export const JUDGE: string;
}

declare module "#engine/frontend/bridge/table.js" {
  export class Session {
    constructor(seed: string, bots: string, kernelOf: (weights: string) => unknown);
    decide(decisions: readonly string[]): void;
    report(): import("../lib/frames").Report;
  }
}

declare module "#engine/frontend/bridge/study.js" {
  export function stand_in_for(level: string, bots: string): string;
  export class Study {
    constructor(seed: string, bots: string, kernelOf: (weights: string) => unknown);
    decide(decisions: readonly string[]): void;
    finish_with(bots: string): string[];
    outcome(): object;
    retraced(): object;
    judged(): object;
    assess(move: string): object;
    hint(hasWeights: boolean): object;
    reason(decision: number, played: string, better: string): object;
    rescue(deal: number): object | null;
    other_line(decision: number, move: string): object;
  }
}
