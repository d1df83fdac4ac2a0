import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { redirect } from "../../lib/router";
import { forgetGame } from "../../storage/games";
import type { TableController } from "../../table/controller";
import { Confirm } from "../../ui/Confirm";
import { AdviceStrip } from "./AdviceStrip";
import { STEPS } from "./lesson";

const QUIT = "Quitter la donne guidée";
const WELCOME = "On distribue huit cartes à chacun. Les tiennes sont en bas.";

/** Leads the player through the first deal. Its last word stays up while the bots answer. */
export function Guide({ controller }: { controller: TableController }): JSX.Element | null {
  const { game } = controller;
  const step = controller.canDecide.value ? STEPS[game?.decisions.length ?? 0] : undefined;
  const knowsBelote = controller.kind?.knowsBelote;
  const [isAsking, setAsking] = useState(false);
  const text = useRef(WELCOME);
  if (step) text.current = (knowsBelote && step.afterBelote) || step.text;
  useLayoutEffect(() => {
    if (step) controller.advised.value = step.move;
  }, [controller, step]);

  const leave = (): void => redirect({ screen: "learn" });
  const abandon = (): void => {
    leave();
    forgetGame("lesson");
  };
  if (controller.result.value) return null;
  return (
    <>
      <AdviceStrip text={text.current} closeLabel={QUIT} onClose={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={QUIT}
          action="Abandonner"
          onConfirm={abandon}
          onCancel={() => setAsking(false)}
        >
          <p>Tu peux la garder, et la reprendre là où tu en es.</p>
          <button type="button" class="button primary" onClick={leave}>
            La garder pour plus tard
          </button>
        </Confirm>
      )}
    </>
  );
}
