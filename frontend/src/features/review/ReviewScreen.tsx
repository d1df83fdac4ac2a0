import type { JSX } from "preact";
import type { Judged } from "../../engine/analysis/types";
import { hrefOf, type Route } from "../../lib/router";
import { kindOf } from "../../storage/kinds";
import type { Result } from "../../storage/results";
import { findResult, results } from "../../storage/results";
import { Screen } from "../../ui/Screen";
import { Review } from "./Review";

interface Props extends Route<"review"> {
  onJudged(result: Result, judged: Judged): void;
}

/** The review of one of this device's games. */
export function ReviewScreen({ seed, deal, decision, onJudged }: Props): JSX.Element {
  const result = findResult(results.value, seed);
  if (!result) {
    return (
      <Screen title="Revue">
        <p role="alert">Cette partie n’est pas dans l’historique de cet appareil.</p>
        <a class="button" href={hrefOf({ screen: "history" })}>
          Mes parties
        </a>
      </Screen>
    );
  }
  return (
    <Review
      record={result}
      title={`Revue · ${kindOf(result).name}`}
      deal={deal}
      decision={decision}
      onJudged={(judged) => onJudged(result, judged)}
    />
  );
}
