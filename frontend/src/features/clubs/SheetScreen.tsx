import type { JSX } from "preact";
import { fetchSheet, type Sheet } from "../../api/clubs";
import type { Contract } from "../../lib/frames";
import { signed } from "../../lib/margins";
import { challengeName } from "../../storage/kinds";
import { asking } from "../../sync/clubs";
import { roundOf } from "../../sync/rounds";
import { Bid } from "../../table/DealLine";
import { ordinal } from "../../text/numbers";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { clubAddress } from "./addresses";
import { namer, Pending } from "./pieces";

interface Props {
  club: string;
  date: string;
}

const CAPOT = 250;

/** The travelling sheet of duplicate bridge: what each member made of each deal. */
export function SheetScreen({ club, date }: Props): JSX.Element {
  const sheet = useLoading(
    () => fetchSheet(asking(club), date),
    "",
    roundOf({ board: "daily", date }),
  );
  return (
    <Screen title={sheet.value ? challengeName(date) : "Feuille du club"}>
      {sheet.value && !sheet.error ? (
        <Deals club={club} date={date} sheet={sheet.value} />
      ) : (
        <Pending on={sheet} />
      )}
      <a class="button" href={clubAddress(club)}>
        Voir le club
      </a>
    </Screen>
  );
}

function Deals({ club, date, sheet }: Props & { sheet: Sheet }): JSX.Element {
  const { members, games_open } = sheet;
  const name = namer(members);
  const line = (
    row: Sheet["members"][number],
    content: JSX.Element,
    deal?: number,
  ): JSX.Element => (
    <li key={row.id} aria-current={row.you || undefined}>
      {games_open || row.you ? (
        <a href={clubAddress(club, { date, member: row.id, deal })}>{content}</a>
      ) : (
        <div>{content}</div>
      )}
    </li>
  );
  const length = Math.max(...members.map(({ deals }) => deals.length));
  return (
    <div class="stack club">
      <section class="sheet-of-paper">
        <h2>Les scores</h2>
        <ol class="travelling">
          {members.map((row) =>
            line(
              row,
              <>
                <span>
                  {ordinal(row.rank)} {name(row)} <small>{row.totals.join(" à ")}</small>
                </span>{" "}
                <strong>{row.score}</strong>
              </>,
            ),
          )}
        </ol>
        <p class="fine-print">
          {games_open
            ? "Choisis une ligne pour revoir la partie, et voir où elle s’écarte de la tienne."
            : "Tu as rejoint le club en cours de journée : les parties des autres s’ouvriront à la clôture du défi."}
        </p>
      </section>
      {[...Array(length).keys()].map((number) => (
        <section key={number} class="sheet-of-paper" data-deal={number}>
          <h2>Donne {number + 1}</h2>
          <ol class="travelling">
            {members
              .flatMap((row) => (row.deals[number] ? [{ row, ...row.deals[number] }] : []))
              .sort((a, b) => b.margin - a.margin)
              .map(({ row, margin, contract, made }) =>
                line(
                  row,
                  <>
                    <span>
                      {name(row)}{" "}
                      <small>
                        {contract ? (
                          <Bid
                            side={contract.side ? 1 : 0}
                            bid={`${contract.value === CAPOT ? "capot" : contract.value}${contract.trump}`}
                            stake={contract.stake as Contract["stake"]}
                          >
                            {made ? "réussi" : "chuté"}
                          </Bid>
                        ) : (
                          "Personne ne prend"
                        )}
                      </small>
                    </span>{" "}
                    <strong class="deal-margin" data-sign={Math.sign(margin)}>
                      {signed(margin)}
                    </strong>
                  </>,
                  number,
                ),
              )}
          </ol>
        </section>
      ))}
    </div>
  );
}
