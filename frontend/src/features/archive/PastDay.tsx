import type { JSX } from "preact";
import { fetchChallenge, fetchDay } from "../../api/routes";
import type { Challenge } from "../../lib/challenge";
import { now } from "../../lib/clock";
import { hrefOf } from "../../lib/router";
import { Waiting } from "../../requests/Waiting";
import { BeginButton } from "../../starting/BeginButton";
import { challengeName } from "../../storage/kinds";
import { isOpen } from "../../sync/days";
import { duration } from "../../text/numbers";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useLoading } from "../../ui/useLoading";

/** Offers a day that this device has not played. */
export function PastDay({ date, onClose }: { date: string; onClose(): void }): JSX.Element {
  // Today's challenge comes with the server's time, which alone says whether a day has closed.
  const loading = useLoading(() => Promise.all([fetchDay(date), fetchChallenge()]), date);
  const day = loading.value?.[0];
  return (
    <Dialog title={challengeName(date)} onClose={onClose}>
      {day === undefined && <Waiting on={loading} />}
      {day === null && <p role="status">Il n’y a pas eu de défi ce jour-là.</p>}
      {day && (isOpen(day) ? <StillOpen day={day} /> : <Offer day={day} />)}
    </Dialog>
  );
}

/** An unranked game now would be a rehearsal for a ranked one. */
function StillOpen({ day }: { day: Challenge }): JSX.Element {
  return (
    <p role="status">
      Ce défi accepte encore les scores des parties commencées avant minuit. Tu pourras le jouer,
      hors classement, dans {duration(Date.parse(day.closes_at) - now.value)}.
    </p>
  );
}

function Offer({ day }: { day: Challenge }): JSX.Element {
  return (
    <>
      <p role="status">
        Les mêmes donnes que ce jour-là. Ta partie ne sera pas classée, mais tu pourras te comparer
        à ceux qui l’ont jouée.
      </p>
      <BeginButton setup={day} mode={{ kind: "past", date: day.date }} label="Jouer ce défi" />
      <a class="button" href={hrefOf({ screen: "boards", date: day.date })}>
        <Icon name="boards" /> Voir son classement
      </a>
    </>
  );
}
