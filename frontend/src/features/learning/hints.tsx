/** A hint in a practice game: the move at once, then why it beats a tempting mistake. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain, hint, type Watch } from "../../engine/analysis/client";
import type { Progress } from "../../engine/analysis/types";
import { CoachProgress } from "../../game/review/CoachProgress";
import { sayAdvice } from "../../game/review/principles";
import { sayReason } from "../../game/review/reasons";
import { OWN } from "../../game/review/words";
import type { TableController } from "../../game/table/controller";
import type { Frame } from "../../lib/frames";
import { callName, theCard } from "../../text/cards";
import { AdviceStrip } from "./AdviceStrip";

interface Shown {
  /** So that a hint never outlives its turn. */
  frame: Frame;
  text: string;
  /** While the reason is looked for. */
  progress?: Progress;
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
  const show = (text: string, progress?: Progress): void => {
    if (!signal.aborted) shownHint.value = { frame, text, progress };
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
  const onStep: Watch["onStep"] = ({ progress }) => show(advice, progress);
  const reason = await explain(game, moves, { signal, onStep }).catch(() => null);
  // A hint that has no cause to give is better left short.
  if (!reason || reason.kind === "odds") return show(advice);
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
  return (
    <AdviceStrip text={shown.text} closeLabel="Fermer l’indice" onClose={close}>
      {shown.progress && <CoachProgress progress={shown.progress} />}
    </AdviceStrip>
  );
}
