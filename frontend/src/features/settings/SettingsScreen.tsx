import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { games } from "../../storage/games";
import { player } from "../../storage/player";
import { results } from "../../storage/results";
import { SettingsForm } from "../../table/SettingsForm";
import { onDemand } from "../../ui/onDemand";
import { Screen } from "../../ui/Screen";
import { Erasure } from "./Erasure";
import { FromNewerVersion } from "./FromNewerVersion";
import { People } from "./People";
import { Pseudonym } from "./Pseudonym";

const Transfer = onDemand(
  async () => (await import("./Transfer")).Transfer,
  () => (
    <p>Pour lier un appareil, créer ou reprendre un code, recharge cette page avec du réseau.</p>
  ),
);

export function SettingsScreen(): JSX.Element {
  // A code or a pseudonym still on screen is out of date after either.
  const [erasures, setErasures] = useState(0);
  const [transfers, setTransfers] = useState(0);
  return (
    <Screen title="Réglages">
      <People />
      <section class="sheet-of-paper">
        <h2>À la table</h2>
        <SettingsForm />
      </section>
      {[player, results, games].some((slot) => slot.isFromNewerVersion.value) ? (
        <FromNewerVersion />
      ) : (
        <>
          <Pseudonym key={erasures + transfers} />
          <Erasure onErased={() => setErasures(erasures + 1)} />
          {/* Last, since it comes late and would push a button from under a finger. */}
          <Transfer
            key={`transfer ${erasures}`}
            taken={transfers}
            onTaken={() => setTransfers(transfers + 1)}
          />
        </>
      )}
    </Screen>
  );
}
