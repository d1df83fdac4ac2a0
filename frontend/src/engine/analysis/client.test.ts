import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Reply, Request } from "./protocol";
import type { Judgement } from "./types";

const RECORD = { seed: "0".repeat(32), bots: "classique-1", decisions: [] };
const JUDGEMENT: Judgement = {
  decision: 0,
  deal: 0,
  step: 0,
  played: "pass",
  better: "pass",
  cost: 0,
  isMarked: false,
};

let workers: FakeWorker[];
let client: typeof import("./client");

class FakeWorker {
  requests: Request[] = [];
  terminate = vi.fn();
  onmessage = (_: { data: Reply }): void => {};
  onerror = (_: Event): void => {};

  constructor() {
    workers.push(this);
  }

  postMessage(request: Request): void {
    this.requests.push(request);
  }
}

const latest = (): FakeWorker => workers.at(-1) as FakeWorker;
const reply = (data: Reply): void => latest().onmessage({ data });

beforeEach(async () => {
  workers = [];
  vi.stubGlobal("Worker", FakeWorker);
  vi.resetModules();
  client = await import("./client");
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
});

test("the worker starts when asked, and ends when unused", async () => {
  expect(workers).toHaveLength(0);
  const judging = client.judge(RECORD);
  reply({ id: 1, result: [JUDGEMENT] });
  expect(await judging).toEqual([JUDGEMENT]);
  expect(latest().terminate).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(latest().terminate).toHaveBeenCalledOnce();
});

test.each([
  ["dies", () => latest().onerror(new Event("error"))],
  ["hangs", () => vi.runAllTimers()],
])("a worker that %s fails every task, and a new one takes the next", async (_, mishap) => {
  const tasks = [client.retrace(RECORD), client.hint(RECORD)];
  mishap();
  for (const { reason } of (await Promise.allSettled(tasks)) as PromiseRejectedResult[]) {
    expect(reason).toMatchObject({ failure: "broken" });
  }
  const again = client.judge(RECORD);
  reply({ id: 3, result: [] });
  expect([await again, workers.length]).toEqual([[], 2]);
});

test("a failed download fails its own task alone", async () => {
  const [first, second] = [client.standIn(RECORD, "expert"), client.judge(RECORD)];
  reply({ id: 1, failure: "broken", cause: "HTTP 503" });
  reply({ id: 2, result: [] });
  await expect(first).rejects.toMatchObject({ failure: "broken" });
  expect(await second).toEqual([]);
});

test("an aborted task is cancelled, and heard no more", async () => {
  const stop = new AbortController();
  const judging = client.judge(RECORD, stop.signal);
  stop.abort();
  reply({ id: 1, result: [] });
  await expect(judging).rejects.toMatchObject({ name: "AbortError" });
  expect(latest().requests.at(-1)).toEqual({ id: 1, cancel: true });
});
