import type { JSX } from "preact";
import { marginOf, signed } from "../../lib/margins";
import type { TableController } from "../../table/controller";
import "./learning.css";

/** Under a deal's sum: how the same deal, or the whole game, went the first time. */
export function RetryNote({ controller }: { controller: TableController }): JSX.Element | null {
  const { firstTime, start } = controller.kind ?? {};
  const line = controller.result.value;
  if (!firstTime || !line) return null;
  const score = controller.finalScore();
  const comparisons = [
    controller.frame.value?.deal === start?.deal &&
      `Écart : ${signed(marginOf(line))}, contre ${signed(firstTime.margin)}`,
    score !== null && `Score : ${score}, contre ${firstTime.score}`,
  ].filter(Boolean);
  return (
    <p class="retry-note">
      {comparisons.length > 0 && `${comparisons.join(". ")} la première fois. `}
      {score === null && <a href={firstTime.review}>Retour à la revue</a>}
    </p>
  );
}
