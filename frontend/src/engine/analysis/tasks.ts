/** The analysis worker's tasks. MicroPython collects garbage between calls, so the loops are here. */

import type { Move } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import { continues } from "../../lib/gameRecord";
import type { TextKernel } from "../network";
import { loadNetworks } from "../network";
import { fetchKernel, IDLE_KERNEL } from "../weights";
import type { Results, Task, WorkStep } from "./protocol";
import type { Bridge } from "./python";
import type { Hint, Judged, Judgement, Outcome, Retraced, StandIn } from "./types";

/** Answers whether to go on. */
type Listener = (step: WorkStep) => boolean;

/** How long a hint waits for the weights before it does without. */
const HINT_PATIENCE_MS = 4000;
/** How long work goes on between two looks at the worker's messages. */
const SPELL_MS = 100;

export class Analysis {
  /** The game that the bridge holds. */
  private known: GameRecord | null = null;

  constructor(private readonly bridge: Bridge) {}

  async perform(task: Task, listener: Listener): Promise<Results[Task["kind"]] | null> {
    const { bridge } = this;
    // A review's verdicts come next: their weights download while the game is played again.
    if (task.kind === "retrace" && task.isForReview) this.coachKernel().catch(() => {});
    await this.follow(task.record);
    switch (task.kind) {
      case "outcome":
        return this.outcome();
      case "retrace":
        return this.retrace();
      case "judge":
        return this.judge(listener);
      case "assess":
        return JSON.parse(bridge.assess(task.move, await this.coachKernel()));
      case "explain": {
        const total = bridge.begin_inquiry(task.decision, task.played, task.better);
        const isDone = await work(total, listener, () => bridge.step_inquiry() && {});
        return isDone ? JSON.parse(bridge.reason()) : null;
      }
      case "hindsight": {
        const total = bridge.begin_hindsight(task.deal, await this.coachKernel());
        const isDone = await work(total, listener, () => bridge.step_hindsight() && {});
        return isDone ? JSON.parse(bridge.rescue()) : null;
      }
      case "otherLine":
        return JSON.parse(bridge.other_line(task.decision, task.move, await this.coachKernel()));
      case "hint":
        return this.hint();
      case "standIn":
        return this.standIn(task.level);
    }
  }

  /** Brings the bridge to the end of a record, from where it stands if that is on the way. */
  private async follow(record: GameRecord): Promise<void> {
    const { bridge, known } = this;
    const done = known && continues(record, known) ? known.decisions.length : null;
    this.known = null;
    if (done === null) {
      bridge.start(record.seed, record.bots, await kernelOf(bridge.weights_for(record.bots)));
      while (bridge.move_bot());
    }
    for (const move of record.decisions.slice(done ?? 0)) this.decide(move);
    this.known = record;
  }

  private decide(move: Move): void {
    this.bridge.decide(move);
    while (this.bridge.move_bot());
  }

  private coachKernel(): Promise<TextKernel> {
    return kernelOf(this.bridge.coach_weights());
  }

  private outcome(): Outcome {
    return JSON.parse(this.bridge.outcome());
  }

  private retrace(): Retraced {
    const deals = Array.from({ length: this.bridge.count_deals() }, (_, number) =>
      JSON.parse(this.bridge.retrace_deal(number)),
    );
    return { ...this.outcome(), deals };
  }

  private async judge(listener: Listener): Promise<Judged | null> {
    const kernel = await this.coachKernel();
    const judgements: Judgement[] = [];
    const isDone = await work(this.bridge.count_choices(), listener, () => {
      const judgement = JSON.parse(this.bridge.judge_choice(judgements.length, kernel));
      judgements.push(judgement);
      return { judgement };
    });
    if (!isDone) return null;
    return { judgements, report: JSON.parse(this.bridge.report()), sheet: this.outcome().sheet };
  }

  private async hint(): Promise<Hint> {
    const kernel = this.coachKernel().catch(() => null);
    return JSON.parse(this.bridge.hint(await Promise.race([kernel, after(HINT_PATIENCE_MS)])));
  }

  private async standIn(level: string): Promise<StandIn> {
    const bots = this.bridge.stand_in_for(level);
    const kernel = await kernelOf(this.bridge.weights_for(bots));
    const next = (): Move => this.bridge.stand_in(bots, kernel);
    const decisions: Move[] = [];
    this.known = null;
    for (let move = next(); move; move = next()) {
      decisions.push(move);
      this.decide(move);
    }
    return { ...this.outcome(), decisions };
  }
}

/** Takes up to `total` steps, until one gives false. False if the page gave the work up. */
async function work(
  total: number,
  listener: Listener,
  step: () => Omit<WorkStep, "progress"> | false,
): Promise<boolean> {
  let rested = performance.now();
  for (let done = 1; done <= total; done++) {
    const found = step();
    if (!found) break;
    if (!listener({ ...found, progress: { done, total } })) return false;
    if (performance.now() - rested < SPELL_MS) continue;
    await after(0);
    rested = performance.now();
  }
  return true;
}

async function kernelOf(weights: string): Promise<TextKernel> {
  return weights ? fetchKernel(weights, loadNetworks) : IDLE_KERNEL;
}

function after(milliseconds: number): Promise<null> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, null));
}
