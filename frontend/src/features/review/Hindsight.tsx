import type { JSX } from "preact";
import { CoachProgress } from "../../coach/CoachProgress";
import { type Cast, COACH_FAILED } from "../../coach/words";
import type { Rescue } from "../../engine/analysis/types";
import { sayForesight, sayRescue } from "./rescues";
import type { Coach } from "./useCoach";

interface Props {
  lostDeals: number[];
  coach: Coach;
  cast: Cast;
  onPlay(deal: number, rescue: Rescue): void;
}

/** For each lost deal, whether another move would have saved it with the cards as they lay. */
export function Hindsight(props: Props): JSX.Element {
  const { lostDeals, coach } = props;
  return (
    <section class="sheet-of-paper" aria-labelledby="hindsight-title">
      <h2 id="hindsight-title">Après coup, cartes sur table</h2>
      <p class="fine-print">
        Les donnes perdues pouvaient-elles se gagner&nbsp;? Le coach essaie d’autres coups contre
        les mêmes robots, et laisse l’expert finir. Rien ici ne compte comme une erreur.
      </p>
      <ol class="stories">
        {lostDeals.map((deal) => (
          <li key={deal} data-deal={deal} data-told={coach.rescues.found.has(deal)}>
            <h3>Donne {deal + 1}</h3>
            <Story {...props} deal={deal} />
          </li>
        ))}
      </ol>
      {coach.rescues.hasFailed && (
        <button type="button" class="button strong" onClick={coach.rescues.retry}>
          Réessayer
        </button>
      )}
    </section>
  );
}

function Story({ deal, coach, cast, onPlay }: Props & { deal: number }): JSX.Element {
  const { found, current, hasFailed } = coach.rescues;
  const rescue = found.get(deal);
  if (rescue === null) return <p>Le coach n’a trouvé aucun coup qui la sauvait.</p>;
  if (rescue) {
    return (
      <>
        <p>
          <b>{sayRescue(rescue)}</b> {sayForesight(rescue, cast)}
        </p>
        <button type="button" class="button" onClick={() => onPlay(deal, rescue)}>
          Voir ce coup<span class="unseen"> de la donne {deal + 1}</span>
        </button>
      </>
    );
  }
  if (current !== deal) return <p class="fine-print">En attente…</p>;
  return hasFailed ? <p role="alert">{COACH_FAILED}</p> : <CoachProgress />;
}
