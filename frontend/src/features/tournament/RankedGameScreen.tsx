import type { JSX } from "preact";
import { type Entry, type EntryRefusal, fetchEntry, recordAddress } from "../../api/tournament";
import type { WithReview } from "../../coach/props";
import { hrefOf, type Route } from "../../lib/router";
import { Waiting } from "../../requests/Waiting";
import { SpoilerWarning } from "../../starting/SpoilerWarning";
import { challengeName } from "../../storage/kinds";
import { rankAmong } from "../../text/numbers";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";

const UNKNOWN = "Cette partie n’est pas au classement. Elle a peut-être été effacée.";
const REFUSALS: Record<EntryRefusal, string> = {
  day_open: "Ce défi est encore ouvert. Ses parties seront visibles dès sa clôture.",
  not_published: "Les parties libres ne sont pas publiées : seules celles d’un défi clos le sont.",
  unknown_entry: UNKNOWN,
  invalid_request: UNKNOWN,
};

/** A closed day's ranked game in review, by the id of its row. */
export function RankedGameScreen({ id, Review }: Route<"rankedGame"> & WithReview): JSX.Element {
  const loading = useLoading(() => fetchEntry(id));
  const found = loading.value;
  if (typeof found === "object") return <RankedGame {...found} Review={Review} />;
  return (
    <Screen title="Partie classée">
      {found ? <p>{REFUSALS[found]}</p> : <Waiting on={loading} />}
      <a class="button" href={hrefOf({ screen: "boards" })}>
        Voir le classement
      </a>
    </Screen>
  );
}

function RankedGame({ date, players, entry, game, Review }: Entry & WithReview): JSX.Element {
  const title = challengeName(date);
  const file = `coinche-${date}-${entry.tag}.json`;
  const south = { name: entry.pseudonym, rank: rankAmong(entry.rank, players) };
  return (
    <SpoilerWarning title={title} seed={game.seed} date={date}>
      <Review record={game} title={title} south={south}>
        <section class="sheet-of-paper">
          <h2>Vérifier ce score</h2>
          <a class="button" href={recordAddress(entry.id)} download={file}>
            Enregistrer la partie
          </a>
          <p class="fine-print">
            Le fichier se rejoue avec <code>coinche replay {file}</code>
          </p>
        </section>
      </Review>
    </SpoilerWarning>
  );
}
