import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { hrefOf } from "../lib/router";
import { gameWithSeed, tableOf } from "../storage/played";
import { findResult, results } from "../storage/results";
import { dayName } from "../text/numbers";
import { Screen } from "../ui/Screen";

interface Props {
  title: string;
  seed: string;
  /** Null where only the seed is known. */
  date: string | null;
  children: JSX.Element;
}

/** Once seen, a day's cards need no second warning during this visit. */
const seenSeeds = signal<string[]>([]);

/** Asks before showing the cards of a closed day that the player could still play. */
export function SpoilerWarning({ title, seed, date, children }: Props): JSX.Element {
  if (findResult(results.value, seed) || seenSeeds.value.includes(seed)) return children;
  const begun = gameWithSeed(seed);
  const day = date ? `le défi du ${dayName(date)}` : "cet ancien défi";
  return (
    <Screen title={title}>
      <section class="sheet-of-paper">
        <h2>
          Tu n’as pas {begun ? "fini" : "joué"} {day}
        </h2>
        <p>Si tu regardes cette partie, tu en connaîtras toutes les cartes.</p>
        <a
          class="button primary"
          href={hrefOf(begun ? tableOf(begun) : { screen: "calendar", date: date ?? undefined })}
        >
          {begun ? "Le finir d’abord" : "Le jouer d’abord"}
        </a>
        <button
          type="button"
          class="button"
          onClick={() => (seenSeeds.value = [...seenSeeds.value, seed])}
        >
          Regarder quand même
        </button>
      </section>
    </Screen>
  );
}
