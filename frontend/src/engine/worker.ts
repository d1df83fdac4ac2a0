/**
 * Answers "where does this game stand?". Each question holds the whole game, so a new worker can
 * take over at any move; one that only adds a decision to the last question is not replayed.
 */

import { loadNetworks } from "./network";
import { type Bridge, isRefusal, loadBridge, type RunNetwork } from "./python";
import type { Answer, Course, Question, Report } from "./types";

const WEIGHTS = import.meta.glob<string>("../../../layers/engine/coinche/bots/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

const loading = loadBridge();
// A failure to load is reported with the first answer.
loading.catch(() => {});

let known: Course | null = null;
let networks: { file: string; run: RunNetwork } | null = null;
const runNetwork: RunNetwork = (network, sight) => networks?.run(network, sight) ?? "";

let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Question>): void => {
  queue = queue.then(async () => postMessage(await answer(data)));
};

async function answer({ id, course }: Question): Promise<Answer> {
  try {
    return { id, report: await follow(await loading, course) };
  } catch (error) {
    known = null;
    return { id, failure: isRefusal(error) ? "refused" : "broken", cause: String(error) };
  }
}

async function follow(bridge: Bridge, course: Course): Promise<Report> {
  const { seed, bots, decisions } = course;
  const moveBots = (withFrames: boolean): void => {
    while (bridge.move_bot(withFrames));
  };
  let done = known && continues(course, known) ? known.decisions.length : null;
  if (done === null) {
    await loadWeights(bridge.weights_for(bots));
    bridge.start(seed, bots, runNetwork);
    moveBots(decisions.length === 0);
    done = 0;
  }
  for (const decision of decisions.slice(done)) {
    const isLast = ++done === decisions.length;
    bridge.decide(decision, isLast);
    moveBots(isLast);
  }
  const report: Report = JSON.parse(bridge.report());
  known = { ...course, bots: report.bots };
  return report;
}

function continues(course: Course, earlier: Course): boolean {
  return (
    course.seed === earlier.seed &&
    course.bots === earlier.bots &&
    earlier.decisions.every((move, index) => move === course.decisions[index])
  );
}

async function loadWeights(file: string): Promise<void> {
  if (!file || networks?.file === file) return;
  const url = Object.entries(WEIGHTS).find(([path]) => path.endsWith(`/${file}`))?.[1];
  const response = await fetch(url ?? file);
  if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
  networks = { file, run: loadNetworks(new Uint8Array(await response.arrayBuffer())) };
}
