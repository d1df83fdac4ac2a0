/** Why the engine gave no answer. */

/**
 * `refused`: the record breaks a rule. `newer`: its bots are unknown, but a newer site may have
 * them. `broken`: trying again may work.
 */
export type Failure = "refused" | "newer" | "broken";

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

/** The engine's own errors have a `code`. A name that is no id is plain damage. */
export function asEngineError(error: unknown, bots: string): EngineError {
  const { code } = Object(error);
  const isNewer = code === "unknown_bot" && /^[a-z]+-\d+$/.test(bots);
  const failure = isNewer ? "newer" : typeof code === "string" ? "refused" : "broken";
  return new EngineError(failure, String(error));
}
