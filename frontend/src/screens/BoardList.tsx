import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Board, fetchPage, type Page, type Row } from "../server/api";
import { counted } from "../words/numbers";
import { useStanding } from "./useStanding";

interface Props {
  board: Board;
  pageSize: number;
}

/** One board, page by page, with the player's own row always in sight. Give each board a key. */
export function BoardList({ board, pageSize }: Props): JSX.Element {
  const [page, setPage] = useState<Page | null>(null);
  const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
  const standing = useStanding(board, page !== null);

  const loadMore = async (): Promise<void> => {
    setState("loading");
    try {
      const next = await fetchPage(board, pageSize, page?.next_cursor ?? null);
      setPage({ ...next, entries: [...(page?.entries ?? []), ...next.entries] });
      setState("ready");
    } catch {
      setState("failed");
    }
  };
  useEffect(() => void loadMore(), []);

  const own = standing?.entry;
  const rows = withOwnRow(page?.entries ?? [], own);
  const players = Math.max(page?.players ?? 0, standing?.players ?? 0);
  const summary = players ? counted(players, "joueur") : "Personne pour l’instant.";
  return (
    <div class="stack">
      <p role="status" class="fine-print">
        {
          { loading: "Chargement…", failed: "Le classement est injoignable.", ready: summary }[
            state
          ]
        }
      </p>
      {page && rows.length > 0 && (
        <table class="board">
          <thead>
            <tr>
              <th scope="col">Rang</th>
              <th scope="col">Joueur</th>
              <th scope="col">Score</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <BoardRow key={row.id} row={row} isOwn={row.id === own?.id} />
            ))}
          </tbody>
        </table>
      )}
      {(state === "failed" || page?.next_cursor) && (
        <button type="button" class="button" onClick={() => state !== "loading" && loadMore()}>
          {state === "failed" ? "Réessayer" : "Voir la suite"}
        </button>
      )}
    </div>
  );
}

/** The player may be below the pages loaded, or missing from one that was cached a moment ago. */
function withOwnRow(rows: Row[], own: Row | null | undefined): Row[] {
  if (!own || rows.some((row) => row.id === own.id && row.score === own.score)) return rows;
  const others = rows.filter((row) => row.id !== own.id);
  const above = others.filter((row) => row.score >= own.score);
  return [...above, own, ...others.slice(above.length)];
}

function BoardRow({ row, isOwn }: { row: Row; isOwn: boolean }): JSX.Element {
  return (
    <tr aria-current={isOwn || undefined}>
      <td>{row.rank}</td>
      <th scope="row">
        <bdi>{row.pseudonym}</bdi>
        <small>
          {" "}
          #{row.tag}
          {isOwn && " · toi"}
        </small>
      </th>
      <td>
        <strong>{row.score}</strong>
        <small> {row.totals.join(" à ")}</small>
      </td>
    </tr>
  );
}
