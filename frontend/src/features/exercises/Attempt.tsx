import type { JSX } from "preact";
import { assess } from "../../engine/analysis/client";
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
import { announce } from "../../ui/Announcer";
import { firstClickOnly } from "../../ui/clicks";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { Correction, sayHeadline } from "./Correction";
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
  const laidOut = useLoading(() =>
    problemAt(game, exercise.decision).catch((error) => {
      if (isDamage(error)) dropExercise(exercise);
      throw error;
    }),
  );
  const problem = laidOut.value;
  if (problem && move) return <Answered {...props} problem={problem} move={move} />;
  if (problem) return <ProblemTable problem={problem} onChoose={setMove} onLeave={onLeave} />;
  return (
    <Screen title={TITLE}>
      {isDamage(laidOut.error) ? (
        <>
          <p role="alert">Cet exercice ne correspond plus à ta partie&nbsp;: il a été retiré.</p>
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

function Answered(props: Props & { problem: OwnProblem; move: Move }): JSX.Element {
  const { exercise, problem, move, hasNext, onNext } = props;
  const judged = useLoading(async (signal) => {
    const answer = await assess(problem.record, move);
    signal.throwIfAborted();
    announce(sayHeadline(answer));
    // Back and a reload show the correction again, and are no second try.
    if (history.state?.isNoted) return { answer, returnsOn: exercise.dueOn };
    keepInEntry({ isNoted: true });
    return { answer, returnsOn: noteTry(exercise, today.value, !answer.isMarked) };
  });
  const { seed, decision } = exercise;
  return (
    <Screen title={TITLE}>
      {judged.value ? (
        <>
          <Correction problem={problem} {...judged.value} />
          <div class="buttons">
            <a class="button" href={hrefOf({ screen: "review", seed, decision })}>
              Voir dans la revue
            </a>
            <button type="button" class="button primary" onClick={firstClickOnly(onNext)}>
              {hasNext ? "Suivant" : "Terminer"}
            </button>
          </div>
          <Reminder problem={problem} best={problem.mistake.better} />
        </>
      ) : (
        <Waiting on={judged} />
      )}
    </Screen>
  );
}
