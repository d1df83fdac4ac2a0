/** Sends the scores that the player asked to send, and goes on trying until the server answers. */

import { signal } from "@preact/signals";
import { ApiError, type Fault } from "../api/client";
import { sendScore } from "../api/routes";
import { Backoff } from "../lib/backoff";
import { serverTime } from "../lib/clock";
import { kindOf } from "../storage/kinds";
import { player } from "../storage/player";
import { type Result, results, setSending } from "../storage/results";
import { synced } from "../storage/synced";
import { keepInStep, playerAtRest } from "./player";
import { fallBackFrom, noteAccepted, sendPseudonym } from "./pseudonym";

/** Why the queue is waiting. Null while it is empty or being sent. */
export const holdUp = signal<Fault | null>(null);

const backoff = new Backoff();
let pending: Promise<void> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;

export function queueScore(result: Result): void {
  setSending(result, { state: "queued" });
  void sendQueued();
}

export function isAskedToWait(): boolean {
  return backoff.isAskedToWait();
}

/**
 * Resolves once no score is on its way. Sending twice is harmless, so neither a reload nor a second
 * tab needs a lock.
 */
export function sendQueued(): Promise<void> {
  pending ??= sendAll().finally(() => {
    pending = null;
  });
  return pending;
}

/** Resolves once this tab has nothing on its way, without trying again what is held up. */
export async function outboxAtRest(): Promise<void> {
  await pending;
  await playerAtRest();
}

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  holdUp.value = null;
  try {
    // Another device may have renamed, merged or erased the player.
    if (newestQueued() || player.latest()?.isRenaming || synced.latest()?.isErasing) {
      await keepInStep();
    }
    // First, so that the board which follows a score shows it. A failure here holds no score up.
    if (newestQueued()) await sendPseudonym().catch(() => {});
    for (let next = newestQueued(); next || player.latest()?.isRenaming; next = newestQueued()) {
      await (next ? send(next) : sendPseudonym());
    }
    backoff.reset();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    holdUp.value = error.fault;
    retry = setTimeout(sendQueued, backoff.fail(error.retryAfterMs));
  }
}

/** The newest first, so that an old game that keeps failing never holds up today's. */
function newestQueued(): Result | undefined {
  return results.latest().findLast((result) => result.sending.state === "queued");
}

async function send(result: Result): Promise<void> {
  const sender = player.latest();
  if (!sender || !kindOf(result).isRanked) return setSending(result, { state: "unsent" });
  try {
    const { hidden, ...receipt } = await sendScore(result, sender);
    setSending(result, { state: "ranked", at: new Date(serverTime()).toISOString(), ...receipt });
    // A pseudonym that the operator hides is not in the receipt.
    noteAccepted(sender.key, sender.pseudonym, hidden || undefined);
  } catch (error) {
    if (!(error instanceof ApiError && error.isFinal)) throw error;
    if (error.code === "invalid_pseudonym" && fallBackFrom(sender.pseudonym)) return;
    setSending(result, { state: "refused", code: error.code });
  }
}
