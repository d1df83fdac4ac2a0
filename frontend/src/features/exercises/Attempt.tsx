import type { JSX } from "preact";
import { isMarked } from "../../coach/marks";
import { assess } from "../../engine/analysis/client";
import type { Assessment, Marked } from "../../engine/analysis/types";
import { isDamage } from "../../engine/failures";
import type { Move } from "../../lib/frames";
import type { GameRecord } from "../../lib/gameRecord";
import { keepInEntry, useKept } from "../../lib/historyEntry";
import { hrefOf } from "../../lib/router";
import { ProblemTable } from "../../problems/ProblemTable";
import { Reminder } from "../../problems/reminders";
import { Waiting } from "../../requests/Waiting";
import { dropExercise, type Exercise, noteTry } from "../../storage/exercises";
import { today } from "../../sync/today";
import { firstClickOnly } from "../../ui/clicks";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { Correction } from "./Correction";
import { type OwnProblem, problemAt } from "./mistakes";

const TITLE = "Mes erreurs";

interface Props {
  exercise: Exercise;
  game: GameRecord;
  /** Whether another is due today. */
  hasNext: boolean;
  onNext(): void;
  onLeave(): void;
}

/** One exercise: its table, then its verdict. */
export function Attempt(props: Props): JSX.Element {
  const { exercise, game, onNext, onLeave } = props;
  const [move, setMove] = useKept<Move | null>("answer", null);
  const laidOut = useLoading(async () => {
    const found = await problemAt(game, exercise.decision).catch((error) => {
      if (isDamage(error)) dropExercise(exercise);
      throw error;
    });
    if (!isMarked(found.mistake)) dropExercise(exercise);
    return found;
  });
  const problem = laidOut.value;
  const mistake = problem?.mistake;
  if (problem && isMarked(mistake)) {
    if (move) return <Answered {...props} problem={problem} mistake={mistake} move={move} />;
    return <ProblemTable problem={problem} onChoose={setMove} onLeave={onLeave} />;
  }
  return (
    <Screen title={TITLE}>
      {problem || isDamage(laidOut.error) ? (
        <>
          <p role="alert">
            {problem
              ? "Le coach a rejoué ce coup, et n’y trouve pas d’erreur : l’exercice est retiré."
              : "Cet exercice ne correspond plus à ta partie : il a été retiré."}
          </p>
          <button type="button" class="button primary" onClick={onNext}>
            Continuer
          </button>
        </>
      ) : (
        <Waiting on={laidOut} />
      )}
    </Screen>
  );
}

function Answered(
  props: Props & { problem: OwnProblem; mistake: Marked<Assessment>; move: Move },
): JSX.Element {
  const { exercise, problem, mistake, move, hasNext, onNext } = props;
  const judged = useLoading(async (signal) => {
    const answer = await assess(problem.record, move);
    signal.throwIfAborted();
    // Back and a reload show the correction again, and are no second try.
    if (history.state?.isNoted) return { answer, returnsOn: exercise.dueOn };
    keepInEntry({ isNoted: true });
    return { answer, returnsOn: noteTry(exercise, today.value, !isMarked(answer)) };
  });
  const { seed, decision } = exercise;
  return (
    <Screen title={TITLE}>
      {judged.value ? (
        <>
          <Correction record={problem.record} mistake={mistake} {...judged.value} />
          <div class="buttons">
            <a class="button" href={hrefOf({ screen: "review", seed, decision })}>
              Voir dans la revue
            </a>
            <button type="button" class="button primary" onClick={firstClickOnly(onNext)}>
              {hasNext ? "Suivant" : "Terminer"}
            </button>
          </div>
          <Reminder problem={problem} best={mistake.better} />
        </>
      ) : (
        <Waiting on={judged} />
      )}
    </Screen>
  );
}
