/** The analysis worker's tasks: each loads what it needs, and asks `bridge/study.py`. */

import { row_of } from "#engine/coinche/bots.js";
import { JUDGE } from "#engine/coinche/review/judging.js";
import { stand_in_for } from "#engine/coinche/review/stand_ins.js";
import { Study } from "#engine/frontend/bridge/study.js";
import { continues, type GameRecord } from "../../lib/gameRecord";
import { kernelOf, loadBot } from "../bots";
import type { Task } from "./protocol";

/** How long a hint waits for the weights before it does without. */
const HINT_PATIENCE_MS = 4000;

let held: { record: GameRecord; study: Study } | null = null;

export async function perform(task: Task): Promise<unknown> {
  // A review's verdicts come next: their weights download while the game is played again.
  if (task.kind === "retrace" && task.isForReview) loadBot(JUDGE).catch(() => {});
  const study = await studyOf(task.record);
  switch (task.kind) {
    case "outcome":
      return study.outcome();
    case "retrace":
      return study.retraced();
    case "explain":
      return study.reason(task.played, task.better);
    case "hint":
      return study.hint(await hasWeightsSoon());
    case "margins":
      return study.margins_with(await loadStandIn(task.level, task.record));
    case "standIn": {
      const bots = await loadStandIn(task.level, task.record);
      held = null;
      const decisions = study.finish_with(bots);
      return { ...study.outcome(), decisions };
    }
  }
  await loadBot(JUDGE);
  switch (task.kind) {
    case "suspects":
      return study.suspects();
    case "verdict":
      return study.verdict(task.decision);
    case "judge":
      return study.judged();
    case "assess":
      return study.assess(task.move);
    case "hindsight":
      return study.rescue(task.deal);
    case "otherLine":
      return study.other_line(task.decision, task.move);
  }
}

/** Goes on from the last game, if that is on the way. */
async function studyOf(record: GameRecord): Promise<Study> {
  await Promise.all([record.bots, row_of(record.bots).reference].map(loadBot));
  const known = held && continues(record, held.record) ? held : null;
  const study = known?.study ?? new Study(record.seed, record.bots, kernelOf);
  study.decide(record.decisions.slice(known?.record.decisions.length ?? 0));
  held = { record, study };
  return study;
}

async function loadStandIn(level: string, record: GameRecord): Promise<string> {
  const bots = stand_in_for(level, record.bots);
  await loadBot(bots);
  return bots;
}

function hasWeightsSoon(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(resolve, HINT_PATIENCE_MS, false);
    loadBot(JUDGE).then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}
