/** A hint in a practice game: the move at once, then why it beats a tempting mistake. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sayAdvice } from "../../coach/principles";
import { sayReason } from "../../coach/reasons";
import { OWN } from "../../coach/words";
import { explain, hint } from "../../engine/analysis/client";
import type { Frame } from "../../lib/frames";
import type { TableController } from "../../table/controller";
import { callName, theCard } from "../../text/cards";
import { AdviceStrip } from "./AdviceStrip";

interface Shown {
  /** So that a hint never outlives its turn. */
  frame: Frame;
  text: string;
}

const shownHint = signal<Shown | null>(null);
let asking = new AbortController();

export async function askForHint(controller: TableController): Promise<void> {
  const { game } = controller;
  const frame = controller.frame.peek();
  if (!game || !frame) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const show = (text: string): void => {
    if (!signal.aborted) shownHint.value = { frame, text };
  };

  show("Le coach réfléchit…");
  const found = await hint(game).catch(() => null);
  if (signal.aborted || !controller.canDecide.peek() || controller.frame.peek() !== frame) return;
  if (!found) return show("L’indice n’a pas pu se charger. Vérifie ta connexion.");
  controller.noteAid();
  controller.advised.value = found.move;
  const move = `Indice : ${(frame.table.bidding ? callName : theCard)(found.move)}.`;
  const advice = `${move} ${found.principle ? sayAdvice(found.principle) : "C’est le choix de l’expert."}`;
  show(advice);
  if (!found.rival) return;

  const moves = { played: found.rival, better: found.move, decision: game.decisions.length };
  const reason = await explain(game, moves, signal).catch(() => null);
  // A hint that has no cause to give is better left short.
  if (!reason || reason.kind === "odds") return;
  show(`${found.principle ? advice : move} ${sayReason(moves, reason, game.bots, OWN)}`);
}

export function Hint({ controller }: { controller: TableController }): JSX.Element | null {
  const shown = shownHint.value;
  const isCurrent = shown?.frame === controller.frame.value && controller.canDecide.value;
  useEffect(() => (isCurrent ? () => asking.abort() : undefined), [isCurrent]);
  if (!isCurrent) return null;
  const close = (): void => {
    shownHint.value = null;
  };
  return <AdviceStrip text={shown.text} closeLabel="Fermer l’indice" onClose={close} />;
}
