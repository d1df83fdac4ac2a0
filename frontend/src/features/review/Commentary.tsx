import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { sayBotsReason } from "../../coach/principles";
import { type Stop, stepOf } from "../../coach/stops";
import { type Cast, COACH_FAILED, sayEvent, sayExpert, sayOutcome } from "../../coach/words";
import type { Judgement, Step } from "../../engine/analysis/types";
import { announce } from "../../ui/Announcer";
import { firstClickOnly } from "../../ui/clicks";
import type { Coach } from "./useCoach";
import { sayWhy, Why } from "./Why";

interface Props {
  stop: Stop;
  bots: string;
  cast: Cast;
  coach: Coach;
  judgement: Judgement | undefined;
  onReplay(decision: number): void;
  onBetterLine(mark: Judgement): void;
}

/** The move, and why a bot made it or what the coach thinks of it. */
export function Commentary(props: Props): JSX.Element {
  const { stop, cast, coach, judgement, onReplay, onBetterLine } = props;
  const mark = judgement?.isMarked ? judgement : undefined;
  const step = stepOf(stop);
  const decision = step?.decision ?? null;
  const event = sayEvent(stop, cast);
  const outcome = sayOutcome(stop, cast);
  const opinion = step ? sayOpinion(step, judgement, coach) : "";
  const why = mark ? sayWhy({ ...props, mark }) : "";
  // Apart, so that a verdict which comes late is heard without the move again.
  useEffect(() => announce(event), [stop]);
  useEffect(() => announce(opinion), [stop, opinion]);
  useEffect(() => announce(why), [stop, why]);
  useEffect(() => announce(outcome), [stop]);
  const lacksReason = mark && !why && coach.reasons.hasFailed;
  const retry = opinion === COACH_FAILED ? coach.retry : lacksReason && coach.reasons.retry;
  const box = useRef<HTMLElement>(null);
  useEffect(() => void box.current?.scrollTo(0, 0), [stop]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text, it scrolls
    <section ref={box} class="commentary" aria-label="Commentaire" tabIndex={0}>
      <div class="event">
        <p>{event}</p>
        {mark && (
          <button type="button" class="button" onClick={firstClickOnly(() => onBetterLine(mark))}>
            Le bon coup
          </button>
        )}
        {decision !== null && (
          <button type="button" class="button" onClick={firstClickOnly(() => onReplay(decision))}>
            Rejouer d’ici
          </button>
        )}
      </div>
      <div class="opinion" data-marked={Boolean(mark)}>
        <p>
          <span class="ruling">{opinion}</span> {mark && <Why {...props} mark={mark} />}
        </p>
        {retry && (
          <button type="button" class="button" onClick={retry}>
            Réessayer
          </button>
        )}
      </div>
      {/* Last, or a reason's "il" would seem to be the winner of the trick. */}
      <p class="sequel">{outcome}</p>
    </section>
  );
}

function sayOpinion(step: Step, judgement: Judgement | undefined, coach: Coach): string {
  if (step.decision === null) return step.principle ? sayBotsReason(step.principle, step.seat) : "";
  if (!step.isChoice) return "C’était le seul coup permis.";
  if (judgement) return sayExpert(judgement);
  return coach.state === "failed" ? COACH_FAILED : "Le coach réfléchit…";
}
