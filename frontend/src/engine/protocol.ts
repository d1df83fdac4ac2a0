/** The messages between the page and either worker. */

/**
 * `refused`: the record breaks a rule. `newer`: its bots are unknown, but a newer site may have
 * them. `broken`: trying again may work.
 */
export type Failure = "refused" | "newer" | "broken";

export type Request<Task = unknown> = { id: number; task: Task } | { id: number; cancel: true };

export type Reply<Step = unknown> =
  | ({ id: number; progress: unknown } & Step)
  | { id: number; result: unknown }
  /** After a fatal failure the worker must be replaced. */
  | { id: number; failure: Failure; cause: string; isFatal?: boolean };
