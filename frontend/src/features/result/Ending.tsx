import type { JSX } from "preact";
import type { Pair, Report } from "../../lib/frames";
import { isWon, type Result } from "../../storage/results";
import { SIDES } from "../../text/cards";
import { counted } from "../../text/numbers";
import type { Loading } from "../../ui/useLoading";

const GOAL = 1000;

/** Who won, and how the two totals got there. */
export function Ending({
  result,
  replayed,
}: {
  result: Result;
  replayed: Loading<Report | undefined>;
}): JSX.Element {
  const { value, error } = replayed;
  const totals = value?.sheet.map((line) => line.totals);
  return (
    <section class="ending" data-won={isWon(result)}>
      <h2>{isWon(result) ? "Victoire !" : "Défaite"}</h2>
      <dl>
        {SIDES.map((name, side) => (
          <div key={name} data-side={side}>
            <dt>{name}</dt>
            <dd>{result.totals[side]}</dd>
          </div>
        ))}
      </dl>
      {/* Its room is kept from the start, so that nothing slides under a finger. */}
      <div class="curve">{totals && <Curve totals={totals} />}</div>
      <p>
        {totals
          ? sayCourse(totals, isWon(result))
          : error
            ? "La courbe n’a pas pu se charger."
            : " "}
      </p>
    </section>
  );
}

/** In percentages, so that it takes any shape and its strokes and figure keep their size. */
function Curve({ totals }: { totals: Pair[] }): JSX.Element {
  const top = Math.max(GOAL, ...totals.flat());
  const x = (deals: number): string => `${(100 * deals) / totals.length}%`;
  const y = (points = 0): string => `${100 - (100 * points) / top}%`;
  const told = totals.map((pair) => pair.join(" à ")).join(", ");
  return (
    <svg role="img" aria-label={`Le score, donne après donne : ${told}`}>
      <line class="goal" x2="100%" y1={y(GOAL)} y2={y(GOAL)} />
      <line class="goal" x2="100%" y1="100%" y2="100%" />
      <text y={y(GOAL)} dy="1.1em">
        {GOAL}
      </text>
      {[1, 0].map((side) => (
        <g key={side} data-side={side}>
          {[...totals.entries()].flatMap(([deal, pair]) => [
            <line
              key={`line ${deal}`}
              x1={x(deal)}
              y1={y(totals[deal - 1]?.[side])}
              x2={x(deal + 1)}
              y2={y(pair[side])}
            />,
            <circle
              key={deal}
              cx={x(deal + 1)}
              cy={y(pair[side])}
              r={deal + 1 < totals.length ? 3 : 5}
            />,
          ])}
        </g>
      ))}
    </svg>
  );
}

/** The game in a sentence, told from the loser's best moment. */
function sayCourse(totals: Pair[], hasWon: boolean): string {
  const loserLead = Math.max(...totals.map(([us, them]) => (hasWon ? them - us : us - them)));
  const length = `En ${counted(totals.length, "donne")}`;
  if (loserLead <= 0) return `${length}, sans jamais ${hasWon ? "être menés" : "passer devant"}.`;
  const points = counted(loserLead, "point").replace(" ", "\u00a0");
  return `${length}, après avoir ${hasWon ? "été menés" : "mené"} de ${points}.`;
}
