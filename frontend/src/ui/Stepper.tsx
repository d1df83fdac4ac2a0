import type { JSX } from "preact";
import { capitalised } from "../text/cards";
import { Icon } from "./Icon";

interface Props {
  unit: "Jour" | "Mois";
  isLatest: boolean;
  onStep(by: 1 | -1): void;
  children: string;
}

/** A day's or a month's name, between the arrows that lead to its neighbours. */
export function Stepper({ unit, isLatest, onStep, children }: Props): JSX.Element {
  return (
    <div class="stepper">
      <button
        type="button"
        class="tool"
        aria-label={`${unit} précédent`}
        onClick={() => onStep(-1)}
      >
        <Icon name="previous" />
      </button>
      <h2 aria-live="polite">{capitalised(children)}</h2>
      <button
        type="button"
        class="tool"
        aria-label={`${unit} suivant`}
        aria-disabled={isLatest}
        onClick={() => isLatest || onStep(1)}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}
