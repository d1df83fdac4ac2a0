import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Explained } from "../../coach/Explained";
import { aboutPoints, isCard } from "../../coach/words";
import type { Move } from "../../lib/frames";
import { recordOf } from "../../lib/gameRecord";
import { ProblemTable } from "../../problems/ProblemTable";
import { layOut, type Problem } from "../../problems/problem";
import { Row } from "../../problems/Row";
import { Reminder } from "../../problems/reminders";
import { Waiting } from "../../requests/Waiting";
import { keepAnswers } from "../../storage/answers";
import { today } from "../../sync/today";
import { THEME_NAMES } from "../../text/themes";
import { announce } from "../../ui/Announcer";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { GRADES, type Proved } from "./bank";
import { LESSONS } from "./texts";

interface Props {
  title: string;
  proved: Proved;
  answer: Move | null;
  onAnswer?(move: Move): void;
  onLeave(): void;
  /** Said after the correction. */
  lastWord?: string;
  /** Where to go once it is answered. */
  children: ComponentChildren;
}

/** One problem of the bank: its table, then its correction. */
export function Solving(props: Props): JSX.Element {
  const { proved, answer } = props;
  const laidOut = useLoading(() => layOut(recordOf(proved)));
  const problem = laidOut.value;
  if (problem && !answer) {
    const choose = (move: Move): void => {
      keepAnswers([{ seed: proved.seed, on: today.value, move, isRight: move === proved.best }]);
      props.onAnswer?.(move);
    };
    // In the engine's order, which gives nothing away.
    const options = isCard(proved.best)
      ? undefined
      : problem.frame.table.legal.filter((call) => call === proved.best || call in proved.losses);
    return (
      <ProblemTable problem={problem} options={options} onChoose={choose} onLeave={props.onLeave} />
    );
  }
  return (
    <Screen title={props.title}>
      {problem && answer ? (
        <>
          <Solution proved={proved} problem={problem} answer={answer} />
          {props.lastWord && <p class="sheet-of-paper last-word">{props.lastWord}</p>}
          <div class="buttons">{props.children}</div>
          <Reminder problem={problem} best={proved.best} />
        </>
      ) : (
        <Waiting on={laidOut} />
      )}
    </Screen>
  );
}

function Solution(props: { proved: Proved; problem: Problem; answer: Move }): JSX.Element {
  const { proved, problem, answer } = props;
  const { theme, grade, point, best, trap, losses } = proved;
  const isRight = answer === best;
  const wrong = isRight ? trap : answer;
  const headline = isRight ? "Bien joué !" : "Il y avait mieux.";
  useEffect(() => announce(headline), []);
  return (
    <section class="sheet-of-paper correction on-paper" data-right={isRight}>
      <h2>{headline}</h2>
      <dl>
        <Row label={isRight ? "Ton choix" : "Le bon choix"} move={best}>
          {LESSONS[theme].rules[point]}
        </Row>
        <Row label={isRight ? "Le piège" : "Ton choix"} move={wrong}>
          Coûte {aboutPoints(losses[wrong] ?? 0)}.
        </Row>
      </dl>
      <Explained record={problem.record} moves={{ played: wrong, better: best }} />
      <p class="fine-print">
        {THEME_NAMES[theme]} · {GRADES[grade]}
      </p>
    </section>
  );
}
