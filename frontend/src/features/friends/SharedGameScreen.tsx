import type { JSX } from "preact";
import type { WithReview } from "../../coach/props";
import type { Challenge } from "../../lib/challenge";
import { now } from "../../lib/clock";
import { hrefOf, type Route } from "../../lib/router";
import { Waiting } from "../../requests/Waiting";
import { SpoilerWarning } from "../../starting/SpoilerWarning";
import { gameWithSeed, tableOf } from "../../storage/played";
import { findResult, results } from "../../storage/results";
import { isDailySeed, openDays } from "../../sync/days";
import { today } from "../../sync/today";
import { duration } from "../../text/numbers";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { BadLink } from "./links/BadLink";
import { openLink, type ReplayedGame } from "./links/openLink";

const TITLE = "Partie partagée";

export function SharedGameScreen({
  payload,
  deal,
  Review,
}: Route<"sharedGame"> & WithReview): JSX.Element {
  const opening = useLoading(() => openLink(payload));
  const game = opening.value;
  if (typeof game === "string") return <BadLink problem={game} />;
  if (game) return <Unspoilt Review={Review} game={game} deal={deal} />;
  return (
    <Screen title={TITLE}>
      <Waiting on={opening} />
    </Screen>
  );
}

/** The review, unless it would show cards that this player has yet to play for real. */
function Unspoilt({
  game,
  deal,
  Review,
}: { game: ReplayedGame; deal?: number } & WithReview): JSX.Element {
  const { record, name } = game;
  const review = (
    <Review record={record} title={TITLE} south={{ name: name || "Ton ami" }} deal={deal} />
  );
  const begun = gameWithSeed(record.seed);
  if (begun) {
    return (
      <NotYet title="Termine d’abord ta partie" href={hrefOf(tableOf(begun))} action="Reprendre">
        Ce lien montre les cartes d’une partie que tu as commencée. Rouvre-le une fois qu’elle sera
        finie.
      </NotYet>
    );
  }
  const isUnplayedDay = isDailySeed(record.seed) && !findResult(results.value, record.seed);
  return isUnplayedDay ? <OnceClosed seed={record.seed} review={review} /> : review;
}

/** Without the server's word that the day has closed, nothing is shown. */
function OnceClosed({ seed, review }: { seed: string; review: JSX.Element }): JSX.Element {
  const open = useLoading(openDays);
  if (!open.value) {
    return (
      <Screen title={TITLE}>
        <p>Cette partie vient d’un défi&nbsp;: on vérifie qu’il est clos avant de te la montrer.</p>
        <Waiting on={open} />
      </Screen>
    );
  }
  const day = open.value.find((each) => each.seed === seed);
  if (day) return <StillOpen day={day} />;
  return (
    <SpoilerWarning title={TITLE} seed={seed} date={null}>
      {review}
    </SpoilerWarning>
  );
}

function StillOpen({ day }: { day: Challenge }): JSX.Element {
  const home = hrefOf({ screen: "home" });
  if (day.date === today.value) {
    return (
      <NotYet title="Joue d’abord le défi du jour" href={home} action="Aller au défi du jour">
        Ce lien en montre toutes les cartes. Termine le défi, puis rouvre le lien.
      </NotYet>
    );
  }
  return (
    <NotYet title="Le défi d’hier n’est pas encore clos" href={home} action="Aller à l’accueil">
      Ce lien en montre toutes les cartes. Rouvre-le dans{" "}
      {duration(Date.parse(day.closes_at) - now.value)}.
    </NotYet>
  );
}

interface NotYetProps {
  title: string;
  href: string;
  action: string;
  children: string | string[];
}

function NotYet({ title, href, action, children }: NotYetProps): JSX.Element {
  return (
    <Screen title={TITLE}>
      <section class="sheet-of-paper">
        <h2>{title}</h2>
        <p>{children}</p>
        <a class="button primary" href={href}>
          {action}
        </a>
      </section>
    </Screen>
  );
}
