import type { JSX } from "preact";
import type { FieldDeal } from "../../api/tournament";
import type { SheetLine } from "../../lib/frames";
import { DealLine, Margin } from "../../table/DealLine";
import { counted } from "../../text/numbers";
import { OthersContracts } from "./OthersContracts";
import type { DealRank } from "./others";
import type { BotGame } from "./standIns";

interface Props {
  /** From 1, passed-out deals included. */
  number: number;
  line: SheetLine;
  others: FieldDeal | undefined;
  rank: DealRank | null;
  /** Whether anyone else's result is known, on any deal. */
  hasRivals: boolean;
  bots: BotGame[];
  review: string;
}

export function gradeOf({ percentile }: DealRank): "good" | "fair" | "poor" {
  return percentile > 60 ? "good" : percentile < 40 ? "poor" : "fair";
}

export function DealCard(props: Props): JSX.Element {
  const { number, line, others, rank, hasRivals, bots, review } = props;
  return (
    <article class="sheet-of-paper deal-card" id={`deal-${number}`} tabIndex={-1}>
      <header>
        <h2>Donne {number}</h2>
        {rank && (
          <p data-grade={gradeOf(rank)}>
            <strong>{rank.percentile}</strong> <small>sur 100</small>
          </p>
        )}
      </header>
      {rank && <p class="deal-place">{sayRank(rank)}</p>}
      {!rank && hasRivals && <p class="deal-place">Les autres avaient déjà fini leur partie.</p>}
      <table class="deal-results">
        <thead>
          <tr>
            <th scope="col">Joueur</th>
            <th scope="col">Contrat</th>
            <th scope="col">Écart</th>
          </tr>
        </thead>
        <tbody>
          <ResultRow name="Toi" line={line} />
          {bots.map(({ name, value }) => (
            <ResultRow key={name} name={name} line={value && (value.sheet[number - 1] ?? null)} />
          ))}
        </tbody>
      </table>
      {others && rank && <OthersContracts number={number} deal={others} own={line.contract} />}
      <a class="button" href={review}>
        Revoir la donne&nbsp;{number}
      </a>
    </article>
  );
}

/** `line` is undefined while the bot plays, and null if its game ended before this deal. */
function ResultRow({ name, line }: { name: string; line?: SheetLine | null }): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{line ? <DealLine line={line} /> : line === null ? "Partie déjà finie" : "…"}</td>
      <td>{line && <Margin of={line} />}</td>
    </tr>
  );
}

function sayRank({ beaten, tied, ahead }: DealRank): string {
  const clauses = [
    ahead ? `${counted(ahead, "joueur")} devant toi` : "Personne devant toi",
    tied && `${tied}\u00a0à égalité`,
    beaten && `${beaten}\u00a0derrière`,
  ];
  return `${clauses.filter(Boolean).join(", ")}.`;
}
