import type { JSX } from "preact";
import { hrefOf } from "../../lib/router";
import { namesakesAmong } from "../../ranking/namesakes";
import { refusalOf } from "../../requests/refusals";
import { Waiting } from "../../requests/Waiting";
import type { Loading } from "../../ui/useLoading";
import "../../ui/rows.css";
import "./clubs.css";

interface Member {
  id: string;
  tag: string;
  pseudonym: string;
  you: boolean;
}

/** Draws a member's name, with their tag if another of these could be taken for them. */
export function namer(members: Member[]): (member: Member) => JSX.Element {
  const alike = new Set([...namesakesAmong(members)].map(({ id }) => id));
  return ({ id, tag, pseudonym, you }) => (
    <>
      <bdi translate={false}>{pseudonym}</bdi>
      {alike.has(id) && <small class="tag"> #{tag}</small>}
      {you && " · toi"}
    </>
  );
}

/** What stands in for a club's answer that has not come. */
export function Pending({ on }: { on: Loading<unknown> }): JSX.Element {
  const refusal = refusalOf(on.error);
  if (!refusal) return <Waiting on={on} />;
  return (
    <section class="sheet-of-paper">
      <p role="alert">{refusal}</p>
      <a class="button" href={hrefOf({ screen: "club" })}>
        Mes clubs
      </a>
    </section>
  );
}

export function WhatOthersSee(): JSX.Element {
  return (
    <p class="fine-print">
      Les membres du club verront ton pseudo, tes scores au défi du jour, passés compris, tes
      contrats et tes parties. Tu peux le quitter à tout moment&nbsp;: seuls les mois terminés
      garderont ta ligne.
    </p>
  );
}
