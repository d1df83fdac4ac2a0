import type { JSX } from "preact";
import { Waiting } from "../requests/Waiting";
import { roundOf } from "../sync/rounds";
import { rankAmong } from "../text/numbers";
import { useLoading } from "../ui/useLoading";
import { fetchRank } from "./fetchRank";

/** Where a score that is not on a day's board would stand on it. */
export function WouldBeRank({ date, score }: { date: string; score: number }): JSX.Element {
  const loading = useLoading(
    () => fetchRank(date, score),
    `${date} ${score}`,
    roundOf({ board: "daily", date }),
  );
  const found = loading.value;
  return (
    <div class="verdict">
      <p>Cette partie n’est pas classée.</p>
      {!found && <Waiting on={loading} />}
      {found?.players === 0 && <p>Personne n’a envoyé de score ce jour-là.</p>}
      {found && found.players > 0 && (
        <p>
          Ce jour-là, tu aurais fini <strong>{rankAmong(found.rank, found.players + 1)}</strong>.
        </p>
      )}
    </div>
  );
}
