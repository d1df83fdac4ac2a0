/** The one live region. Messages are added, never replaced, so that none is cut short. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";

const KEPT = 40;

const messages = signal<{ id: number; text: string }[]>([]);
let lastId = 0;

export function announce(text: string): void {
  if (text) messages.value = [...messages.peek().slice(1 - KEPT), { id: ++lastId, text }];
}

export function Announcer(): JSX.Element {
  return (
    <div class="unseen announcer" role="log" aria-live="polite" aria-label="Annonces">
      {messages.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
