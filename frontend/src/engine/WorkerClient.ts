/** The page's side of a worker, which starts when needed and is replaced if it fails. */

import type { Failure, Reply, Request } from "./protocol";

/** Between two signs of life. Long enough for a first download on a poor network. */
const PATIENCE_MS = 45_000;

export class EngineError extends Error {
  constructor(
    readonly failure: Failure,
    cause: string,
  ) {
    super(cause);
  }
}

/** Whether the fault is the game's, so that asking again cannot help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof EngineError && error.failure !== "broken";
}

/** Whether no version of the site could play the game. */
export function isDamage(error: unknown): boolean {
  return error instanceof EngineError && error.failure === "refused";
}

interface AskOptions<Step> {
  /** A killed worker gives no sign but its silence. */
  patienceMs?: number;
  onStep?(step: Step): void;
  signal?: AbortSignal;
}

export class WorkerClient<Task, Step = unknown> {
  private worker: Worker | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, { patienceMs: number; hear(r: Reply<Step>): void }>();

  /** A worker with `idleMs` ends after that long without work. */
  constructor(
    private readonly create: () => Worker,
    private readonly idleMs?: number,
  ) {}

  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = this.create();
    this.worker.onmessage = ({ data }: MessageEvent<Reply<Step>>) => {
      this.watch();
      if ("failure" in data && data.isFatal) this.end(data.cause);
      else this.waiting.get(data.id)?.hear(data);
    };
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.end(event.message ?? "the worker did not load");
    };
    return this.worker;
  }

  /** Rejects with an `EngineError`, or with the signal's reason if aborted. */
  ask<Result>(task: Task, options: AskOptions<Step> = {}): Promise<Result> {
    const { patienceMs = PATIENCE_MS, onStep, signal } = options;
    const id = ++this.lastId;
    const post = (request: Request<Task>): void => this.start().postMessage(request);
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
      const hear = (reply: Reply<Step>): void => {
        if ("progress" in reply) {
          onStep?.(reply);
          return;
        }
        forget();
        if ("failure" in reply) reject(new EngineError(reply.failure, reply.cause));
        else resolve(reply.result as Result);
      };
      post({ id, task });
      signal?.addEventListener("abort", cancel);
      this.waiting.set(id, { patienceMs, hear });
      this.watch();
    });
  }

  /** Ends the worker if it stays silent with work to do, or stays without work. */
  private watch(): void {
    clearTimeout(this.timer);
    const patience = [...this.waiting.values()].map(({ patienceMs }) => patienceMs);
    const delay = patience.length ? Math.max(...patience) : this.idleMs;
    if (this.worker && delay) {
      this.timer = setTimeout(() => this.end("the worker did not answer"), delay);
    }
  }

  private end(cause: string): void {
    this.worker?.terminate();
    this.worker = null;
    for (const [id, { hear }] of [...this.waiting]) hear({ id, failure: "broken", cause });
  }
}
