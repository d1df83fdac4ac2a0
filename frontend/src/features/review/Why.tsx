import type { JSX } from "preact";
import { CoachProgress } from "../../coach/CoachProgress";
import { sayReason } from "../../coach/reasons";
import { type Cast, COACH_FAILED, LOOKING_FOR_REASON } from "../../coach/words";
import type { Judgement } from "../../engine/analysis/types";
import type { Coach } from "./useCoach";

interface Props {
  mark: Judgement;
  coach: Coach;
  bots: string;
  cast: Cast;
}

/** Empty until the reason is found. */
export function sayWhy({ mark, coach, bots, cast }: Props): string {
  const reason = coach.reasons.found.get(mark.decision);
  return reason ? sayReason(mark, reason, bots, cast) : "";
}

/** A mark's reason, or how far the search for it has come. */
export function Why(props: Props): JSX.Element {
  const { current, hasFailed } = props.coach.reasons;
  const why = sayWhy(props);
  if (why) return <span class="reason">{why}</span>;
  if (hasFailed) return <span>{COACH_FAILED}</span>;
  return (
    <span>
      {LOOKING_FOR_REASON}
      {current === props.mark.decision && <CoachProgress />}
    </span>
  );
}
