import type { JSX } from "preact";
import { hrefOf } from "../../lib/router";
import { otherPeople } from "../../storage/people";
import { player } from "../../storage/player";

/** On a shared device, before anyone plays another's challenge. */
export function WhoPlays(): JSX.Element | null {
  if (!otherPeople().length) return null;
  return (
    <a class="button who-plays" href={hrefOf({ screen: "settings" })}>
      <bdi translate={false}>{player.value?.pseudonym || "Sans pseudo"}</bdi>
      <small>Changer de joueur</small>
    </a>
  );
}
