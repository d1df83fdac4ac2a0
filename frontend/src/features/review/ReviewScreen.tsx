import type { JSX } from "preact";
import type { Judged } from "../../engine/analysis/types";
import { hrefOf } from "../../lib/router";
import { kindOf } from "../../storage/kinds";
import type { Result } from "../../storage/results";
import { findResult, results } from "../../storage/results";
import { Screen } from "../../ui/Screen";
import { Review } from "./Review";

/** SEED, SEED/N for a deal, or SEED/coup/N for a decision. Both count from 1. */
const DETAIL = /^([^/]*)(?:\/(\d+)|\/coup\/(\d+))?/;

interface Props {
  detail: string;
  onJudged(result: Result, judged: Judged): void;
}

/** The review of one of this device's games. */
export function ReviewScreen({ detail, onJudged }: Props): JSX.Element {
  const [, seed = "", deal, decision] = detail.match(DETAIL) ?? [];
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
      deal={fromZero(deal)}
      decision={fromZero(decision)}
      onJudged={(judged) => onJudged(result, judged)}
    />
  );
}

function fromZero(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits) - 1;
}
