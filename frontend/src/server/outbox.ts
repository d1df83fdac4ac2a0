/** Sends the scores that the player asked to send, and goes on trying until the server answers. */

import { signal } from "@preact/signals";
import { player } from "../storage/player";
import { type Result, results, setSending } from "../storage/results";
import { ApiError, sendScore } from "./api";
import { backoffMs } from "./backoff";
import { serverTime } from "./clock";

/** Why the queue is waiting, as an error's code. Null while it is empty or being sent. */
export const holdUp = signal<string | null>(null);

let isSending = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

export function queueScore(seed: string): void {
  setSending(seed, { state: "queued" });
  void sendQueued();
}

export function watchOutbox(): void {
  void sendQueued();
  addEventListener("online", () => void sendQueued());
}

/** Sending twice is harmless, so neither a reload nor a second tab needs a lock. */
export async function sendQueued(): Promise<void> {
  if (isSending) return;
  isSending = true;
  clearTimeout(retry);
  holdUp.value = null;
  try {
    for (let next = newestQueued(); next; next = newestQueued()) await send(next);
    failures = 0;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    holdUp.value = error.code;
    retry = setTimeout(sendQueued, Math.max(error.retryAfterMs, backoffMs(++failures)));
  } finally {
    isSending = false;
  }
}

/** The newest first, so that an old game that keeps failing never holds up today's. */
function newestQueued(): Result | undefined {
  return results.latest().findLast((result) => result.sending.state === "queued");
}

async function send(result: Result): Promise<void> {
  const sender = player.latest();
  if (!sender) return setSending(result.seed, { state: "unsent" });
  try {
    const verdict = await sendScore(result, sender);
    setSending(result.seed, {
      state: "ranked",
      at: new Date(serverTime()).toISOString(),
      ...verdict,
    });
  } catch (error) {
    if (!(error instanceof ApiError && error.isFinal)) throw error;
    setSending(result.seed, { state: "refused", code: error.code });
  }
}
