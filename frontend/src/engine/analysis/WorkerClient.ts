/** The page's side of the worker, which starts when needed and is replaced if it fails. */

import { EngineError } from "../failures";
import type { Reply, Request, Task } from "./protocol";

/** Between two answers. Long enough for a first download on a poor network. */
const PATIENCE_MS = 45_000;
const IDLE_MS = 60_000;

export class WorkerClient {
  private worker: Worker | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  /** Rejects with an `EngineError`, or with the signal's reason if aborted. */
  ask<Result>(task: Task, signal?: AbortSignal): Promise<Result> {
    const id = ++this.lastId;
    const post = (request: Request): void => this.start().postMessage(request);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const forget = (): void => {
        signal?.removeEventListener("abort", cancel);
        this.waiting.delete(id);
        this.watch();
      };
      const cancel = (): void => {
        post({ id, cancel: true });
        forget();
        reject(signal?.reason);
      };
      post({ id, task });
      signal?.addEventListener("abort", cancel);
      this.waiting.set(id, (reply) => {
        forget();
        if ("failure" in reply) reject(new EngineError(reply.failure, reply.cause));
        else resolve(reply.result as Result);
      });
      this.watch();
    });
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new Worker(new URL("./analyst.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.waiting.get(data.id)?.(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ?? "the worker did not load");
    };
    return this.worker;
  }

  /** Ends the worker if it stays silent with work to do, or stays without work. */
  private watch(): void {
    clearTimeout(this.timer);
    const delay = this.waiting.size ? PATIENCE_MS : IDLE_MS;
    if (this.worker) this.timer = setTimeout(() => this.end("the worker did not answer"), delay);
  }

  private end(cause: string): void {
    this.worker?.terminate();
    this.worker = null;
    for (const [id, hear] of [...this.waiting]) hear({ id, failure: "broken", cause });
  }
}
