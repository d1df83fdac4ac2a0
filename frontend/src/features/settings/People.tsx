import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { go } from "../../lib/router";
import { otherPeople } from "../../storage/people";
import { player } from "../../storage/player";
import { CANNOT_SWITCH, playAs } from "./transfer/switching";

/** Chooses among the people of a shared device. */
export function People(): JSX.Element | null {
  const [problem, setProblem] = useState("");
  const others = otherPeople();
  if (!others.length) return null;
  const choose = async (id: string): Promise<void> => {
    if (await playAs(id)) go({ screen: "home" });
    else setProblem(CANNOT_SWITCH);
  };
  const name = player.value?.pseudonym;
  return (
    <section class="sheet-of-paper">
      <h2>Qui joue&nbsp;?</h2>
      <p>
        {name ? `En ce moment, c’est « ${name} ». ` : ""}Chacun garde ses parties, sa série et ses
        clubs.
      </p>
      {others.map(({ id, pseudonym }) => (
        <button key={id} type="button" class="button" onClick={() => choose(id)}>
          {pseudonym ? `Passer à « ${pseudonym} »` : "Passer au joueur sans pseudo"}
        </button>
      ))}
      <p role="status">{problem}</p>
    </section>
  );
}
