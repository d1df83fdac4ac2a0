import type { JSX } from "preact";
import { Explained } from "../../coach/Explained";
import { aboutPoints } from "../../coach/words";
import type { Assessment } from "../../engine/analysis/types";
import { Row } from "../../problems/Row";
import { longDayName } from "../../text/numbers";
import type { OwnProblem } from "./mistakes";

interface Props {
  problem: OwnProblem;
  answer: Assessment;
  /** Null once the exercise is learnt. */
  returnsOn: string | null;
}

/** The verdict on an answer, beside the expert's move and the one made in the game. */
export function Correction({ problem, answer, returnsOn }: Props): JSX.Element {
  const { mistake } = problem;
  const isSame = answer.played === mistake.played;
  const explained = [answer, mistake].find(({ isMarked }) => isMarked);
  const better = (explained ?? answer).better;
  return (
    <section class="sheet-of-paper correction on-paper" data-right={!answer.isMarked}>
      <h2>{sayHeadline(answer)}</h2>
      <dl>
        <Row label="Ton choix" move={answer.played}>
          {answer.isMarked
            ? sayCost(answer)
            : answer.played !== better && "Il vaut celui de l’expert."}
        </Row>
        <Row label="L’expert" move={better} />
        <Row label="Dans ta partie" move={mistake.played}>
          {isSame ? "Le même choix qu’aujourd’hui." : sayCost(mistake)}
        </Row>
      </dl>
      {explained && <Explained record={problem.record} moves={explained} />}
      <p class="fine-print">
        {returnsOn
          ? `Cet exercice reviendra ${longDayName(returnsOn)}.`
          : "Réussi deux fois de suite : c’est acquis, il ne reviendra plus."}
      </p>
    </section>
  );
}

export function sayHeadline({ isMarked }: Assessment): string {
  return isMarked ? "Il y avait mieux." : "Bien joué !";
}

function sayCost({ cost, isMarked }: Assessment): string {
  return isMarked ? `Coûte ${aboutPoints(cost)}.` : "Le coach n’y voit plus d’erreur.";
}
