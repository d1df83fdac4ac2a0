import type { JSX } from "preact";
import { CoachProgress } from "../../coach/CoachProgress";
import { costliest, marksOf } from "../../coach/marks";
import { MoveLabel } from "../../coach/pieces";
import { type Opening, type Stop, stepOf } from "../../coach/stops";
import { aboutPoints, type Cast, COACH_FAILED, whereIs } from "../../coach/words";
import type { Judgement, Rescue, Retraced } from "../../engine/analysis/types";
import { capitalised } from "../../text/cards";
import { counted } from "../../text/numbers";
import { Accuracy, SkillAndLuck } from "./Accuracy";
import { DealList } from "./DealList";
import { Hindsight } from "./Hindsight";
import type { Coach } from "./useCoach";
import { Why } from "./Why";
import "./summary.css";

interface Props {
  game: Retraced;
  stops: Stop[];
  cast: Cast;
  coach: Coach;
  lostDeals: number[];
  onOpen(at: Opening): void;
  onRescue(deal: number, rescue: Rescue): void;
}

/** The ways into a review: the costliest decisions first, then the deals. */
export function Summary(props: Props): JSX.Element {
  const { game, cast, coach, onOpen } = props;
  const worst = costliest(coach.judgements);
  return (
    <>
      <Accuracy report={coach.report} />
      <section class="sheet-of-paper" aria-labelledby="coach-title">
        <h2 id="coach-title">L’avis du coach</h2>
        <p role="status">{sayState(coach, cast)}</p>
        {coach.state === "working" && <CoachProgress />}
        {coach.state === "failed" && (
          <button type="button" class="button strong" onClick={coach.retry}>
            Réessayer
          </button>
        )}
        {worst.length > 0 && (
          <ol class="ways-in costliest on-paper">
            {worst.map((mark) => (
              <Costly key={mark.decision} {...props} mark={mark} />
            ))}
          </ol>
        )}
        {coach.reasons.hasFailed && (
          <button type="button" class="button strong" onClick={coach.reasons.retry}>
            Réessayer
          </button>
        )}
        <p class="fine-print">
          Le coach ne voit pas les cartes cachées, pas plus que {cast.isOwn ? "toi" : "Sud"} à la
          table. Il rejoue la position en les plaçant autrement&nbsp;: ses chiffres sont des
          moyennes, pas le compte de cette donne.
        </p>
      </section>
      <section class="sheet-of-paper" aria-labelledby="deals-title">
        <h2 id="deals-title">Les donnes</h2>
        <DealList
          sheet={game.sheet}
          marks={marksOf(coach.judgements)}
          cast={cast}
          onOpen={(deal) => onOpen({ deal })}
        />
        <p class="final-totals">
          Total <b>{game.totals.join(" à ")}</b>
        </p>
      </section>
      {coach.report && <SkillAndLuck report={coach.report} cast={cast} />}
      {coach.report && props.lostDeals.length > 0 && (
        <Hindsight {...props} onPlay={props.onRescue} />
      )}
      <button
        type="button"
        class="button primary from-the-start"
        onClick={() => onOpen({ deal: 0 })}
      >
        Revoir depuis le début
      </button>
    </>
  );
}

function Costly({
  mark,
  game,
  stops,
  coach,
  cast,
  onOpen,
}: Props & { mark: Judgement }): JSX.Element {
  const { decision, played, better, cost } = mark;
  const stop = stops.find((each) => stepOf(each)?.decision === decision);
  return (
    <li data-decision={decision}>
      <button type="button" onClick={() => onOpen({ decision })}>
        <small>{stop && whereIs(stop)}</small>{" "}
        <span>
          <MoveLabel move={played} /> au lieu de <MoveLabel move={better} />
        </span>{" "}
        <b>{capitalised(aboutPoints(cost))}</b>
      </button>
      <p>
        <Why mark={mark} coach={coach} bots={game.bots} cast={cast} />
      </p>
    </li>
  );
}

function sayState({ state, judgements }: Coach, { isOwn }: Cast): string {
  if (state === "failed") return `${COACH_FAILED} La partie peut se revoir sans lui.`;
  if (state === "working") return `Il examine ${isOwn ? "tes" : "ses"} choix…`;
  const marked = marksOf(judgements).length;
  const choices = `${judgements.length} choix`;
  if (!marked) return `Rien à redire sur ${choices}${isOwn ? " : bien joué !" : "."}`;
  const found = `${counted(marked, "erreur")} sur ${choices}.`;
  return marked > costliest(judgements).length ? `${found} Les trois plus coûteuses :` : found;
}
