import type { JSX } from "preact";
import type { SheetLine } from "../../lib/frames";
import { marginOf } from "../../lib/margins";
import { hrefOf, type Route } from "../../lib/router";
import { DealLine, Margin } from "../../table/DealLine";

export interface Column {
  name: JSX.Element | string;
  sheet: SheetLine[];
  review: Route<"review" | "sharedGame">;
}

/** Two score sheets side by side. Each cell opens its deal in review. */
export function DuelDeals({ columns }: { columns: [Column, Column] }): JSX.Element {
  const length = Math.max(...columns.map(({ sheet }) => sheet.length));
  const row = (deal: number): JSX.Element[] =>
    columns.map(({ sheet, review }, side) => {
      const line = sheet[deal];
      const other = columns[1 - side]?.sheet[deal];
      const isBest = Boolean(line && other && marginOf(line) > marginOf(other));
      return (
        <td key={side} data-best={isBest}>
          {line ? (
            <a href={hrefOf({ ...review, deal })}>
              <Margin of={line} /> <DealLine line={line} />
              {isBest && <span class="unseen">, meilleur résultat</span>}
            </a>
          ) : (
            <small>Partie finie</small>
          )}
        </td>
      );
    });
  return (
    <section class="sheet-of-paper">
      <h2>Donne par donne</h2>
      <p class="fine-print">L’écart de points et le contrat. Choisis une donne pour la revoir.</p>
      <table class="duel-deals">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Donne</span>
            </th>
            <th scope="col">{columns[0].name}</th>
            <th scope="col">{columns[1].name}</th>
          </tr>
        </thead>
        <tbody>
          {[...Array(length).keys()].map((deal) => (
            <tr key={deal}>
              <th scope="row">{deal + 1}</th>
              {row(deal)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
