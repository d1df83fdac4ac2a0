/** When the page asks the server for news of its player, and sends what is waiting. */

import { effect, untracked } from "@preact/signals";
import { ApiError } from "../api/client";
import { route } from "../lib/router";
import { holdUp, isAskedToWait, sendQueued } from "./outbox";
import { keepInStep } from "./player";
import { today } from "./today";

/** Each question is a request that no cache can answer. */
const ON_RETURN_MS = 120_000;
const BEFORE_A_CHALLENGE_MS = 5000;

export function watchThePlayer(): void {
  const onReturn = (): unknown => document.hidden || isAskedToWait() || catchUp(ON_RETURN_MS);
  void sendQueued();
  catchUp(0);
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("focus", onReturn);
  addEventListener("online", () => {
    if (!isAskedToWait()) void sendQueued();
    onReturn();
  });
  // A tab that never left the screen must not deal a challenge that was sent from elsewhere.
  effect(() => {
    const at = route.value;
    if (at.screen !== "table" || at.game !== today.peek()) return;
    untracked(() => catchUp(BEFORE_A_CHALLENGE_MS));
  });
}

/** The page does without an answer, and asks again at the next occasion. */
export function catchUp(freshMs = 0): void {
  keepInStep(freshMs).then(
    () => (holdUp.peek() ? undefined : sendQueued()),
    (error) => error instanceof ApiError || reportError(error),
  );
}
