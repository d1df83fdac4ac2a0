import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CoachProgress } from "../../coach/CoachProgress";
import { COACH_FAILED } from "../../coach/words";
import type { Progress } from "../../engine/analysis/types";
import { addDays } from "../../lib/dates";
import { keepInEntry } from "../../lib/historyEntry";
import { go, hrefOf, type Route, redirect } from "../../lib/router";
import { dueOn, type Exercise, exercises, exercisesOf } from "../../storage/exercises";
import { findResult, results } from "../../storage/results";
import { today } from "../../sync/today";
import { counted, longDayName } from "../../text/numbers";
import { Figures } from "../../ui/Figures";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { Attempt } from "./Attempt";
import { collectRecent } from "./collecting";
import "./exercises.css";

export function ExercisesScreen(at: Route<"exercises">): JSX.Element {
  const all = exercisesOf(exercises.value).filter(({ seed }) => findResult(results.value, seed));
  const due = dueOn(today.value, all);
  const [next] = due;
  // One that is no longer due opens only in the history entry where it was answered.
  const [exercise] = useState(() =>
    (history.state?.answer ? all : due).find(
      ({ seed, decision }) => seed === at.seed && decision === at.decision,
    ),
  );
  const game = exercise && findResult(results.value, exercise.seed);
  if (!exercise || !game) return <Overview all={all} onBegin={() => next && open(next, go)} />;
  return (
    <Attempt
      exercise={exercise}
      game={game}
      hasNext={next !== undefined}
      onNext={() => (next ? open(next, redirect) : leave())}
      onLeave={leave}
    />
  );
}

/** Exercises take turns in one history entry, just above the overview's. */
function open({ seed, decision }: Exercise, navigate: typeof go): void {
  const isAboveOverview = navigate === go || history.state?.isAboveOverview;
  navigate({ screen: "exercises", seed, decision });
  keepInEntry({ isAboveOverview });
}

function leave(): void {
  if (history.state?.isAboveOverview) history.back();
  else redirect({ screen: "exercises" });
}

function Overview({ all, onBegin }: { all: Exercise[]; onBegin(): void }): JSX.Element {
  const [progress, setProgress] = useState<Progress | null>(null);
  const search = useLoading((signal) => collectRecent(setProgress, signal).then(() => true));
  const isSearching = !search.value && !search.error;
  const due = dueOn(today.value, all).length;
  const isKnown = due > 0 || search.value;

  return (
    <Screen title="Mes erreurs">
      <section class="sheet-of-paper">
        <p role="status" class="programme">
          {isKnown && sayProgramme(all, today.value)}
        </p>
        {due > 0 && (
          <button type="button" class="button primary" onClick={onBegin}>
            Commencer
          </button>
        )}
        {isSearching && (
          <>
            <p>Le coach examine tes dernières parties…</p>
            <CoachProgress progress={progress} />
          </>
        )}
        {Boolean(search.error) && (
          <>
            <p role="alert">{COACH_FAILED}</p>
            <button type="button" class="button strong" onClick={search.retry}>
              Réessayer
            </button>
          </>
        )}
        <p class="fine-print">
          Les coups qui t’ont coûté le plus cher reviennent ici dès le lendemain. Trouve le bon deux
          fois d’affilée, et c’est acquis.
        </p>
      </section>
      {all.length > 0 && <Tally all={all} due={due} />}
      {isKnown && !due && (
        <a class="button strong" href={hrefOf({ screen: "home" })}>
          Jouer une partie
        </a>
      )}
    </Screen>
  );
}

function Tally({ all, due }: { all: Exercise[]; due: number }): JSX.Element {
  const learnt = all.filter((exercise) => exercise.dueOn === null).length;
  const figures = { "Aujourd’hui": due, "Plus tard": all.length - learnt - due, Acquis: learnt };
  return <Figures figures={figures} />;
}

function sayProgramme(all: Exercise[], day: string): string {
  const due = dueOn(day, all).length;
  if (due) return `${counted(due, "exercice")} pour aujourd’hui.`;
  if (!results.value.length) return "Finis une partie : le coach y cherchera tes erreurs.";
  if (!all.length) return "Le coach n’a rien à redire à tes dernières parties.";
  const [soonest] = all.flatMap((exercise) => exercise.dueOn ?? []).sort();
  if (!soonest) return "Tout est acquis. Bravo !";
  const when = soonest <= addDays(day, 1) ? "demain" : longDayName(soonest);
  const hasWorked = all.some(({ lastTry }) => lastTry?.on === day);
  return `${hasWorked ? "C’est tout" : "Rien"} pour aujourd’hui. Prochain exercice ${when}.`;
}
