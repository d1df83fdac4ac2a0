import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError } from "../../api/client";
import { PseudonymForm } from "../../ranking/PseudonymForm";
import { sayFault } from "../../requests/faults";
import { sayRefused } from "../../requests/sending";
import { rename } from "../../sync/publishing";

/** The pseudonym changes here only once the boards have taken it. */
export function Pseudonym(): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const change = async (pseudonym: string): Promise<void> => {
    setOutcome("Changement en cours…");
    try {
      const outcomes = {
        done: `C’est noté : tous tes scores portent le nom « ${pseudonym} ».`,
        would_hide:
          "Ce pseudo serait masqué dans les classements, à cause d’un mot qu’il contient. Choisis-en un autre.",
        hidden: "C’est noté, mais le responsable du site masque ton pseudo dans les classements.",
      };
      setOutcome(outcomes[await rename(pseudonym)]);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { isFinal, code, fault } = error;
      setOutcome(
        isFinal
          ? sayRefused(code)
          : `${sayFault(fault)} Réessaie plus tard pour changer de pseudo.`,
      );
    }
  };
  return (
    <section class="sheet-of-paper">
      <h2>Au classement</h2>
      <PseudonymForm action="Changer de pseudo" onChoose={change} />
      <p role="status">{outcome}</p>
    </section>
  );
}
