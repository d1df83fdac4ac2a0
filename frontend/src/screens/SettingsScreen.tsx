import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../server/api";
import { eraseBelongings } from "../storage/belongings";
import { Confirm } from "../ui/Confirm";
import { Screen } from "../ui/Screen";
import { SettingsForm } from "./SettingsForm";
import { Transfer } from "./Transfer";

export function SettingsScreen(): JSX.Element {
  // Erasing also clears a transfer code that is still on screen.
  const [erasures, setErasures] = useState(0);
  return (
    <Screen title="Réglages">
      <section class="sheet-of-paper">
        <h2>À la table</h2>
        <SettingsForm />
      </section>
      <Transfer key={erasures} />
      <Erasure onErased={() => setErasures(erasures + 1)} />
    </Screen>
  );
}

function Erasure({ onErased }: { onErased(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState("");
  const erase = async (): Promise<void> => {
    setAsking(false);
    setOutcome("Effacement en cours…");
    try {
      await eraseBelongings();
      setOutcome("Tout est effacé, sur cet appareil et dans les classements.");
      onErased();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      setOutcome("Le serveur est injoignable : tes données sont toujours là. Réessaie plus tard.");
    }
  };
  return (
    <section class="sheet-of-paper">
      <h2>Tes données</h2>
      <p>
        Ni compte, ni cookie, ni traceur&nbsp;: <a href="/confidentialite.html">ce qui est gardé</a>
        .
      </p>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Effacer mes données
      </button>
      <p role="status">{outcome}</p>
      {isAsking && (
        <Confirm
          title="Effacer mes données"
          action="Tout effacer"
          onConfirm={erase}
          onCancel={() => setAsking(false)}
        >
          <p>
            Ton pseudo, ton historique, ta série, tes parties en cours et tes scores dans les
            classements seront effacés pour de bon.
          </p>
        </Confirm>
      )}
    </section>
  );
}
