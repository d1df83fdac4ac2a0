import type { JSX } from "preact";
import { whereAfterLinking } from "../../lib/handedCode";
import { notify } from "../../lib/notices";
import { redirect } from "../../lib/router";
import { Screen } from "../../ui/Screen";
import { FromNewerVersion } from "./FromNewerVersion";
import { TakeCode } from "./TakeCode";
import { isAnythingNewer } from "./transfer/playerData";

/** Where a QR code, a code pasted on the home page and "J'ai déjà joué ailleurs" lead. */
export function LinkScreen(): JSX.Element {
  const leave = (words: string): void => {
    notify(words);
    redirect(whereAfterLinking());
  };
  return (
    <Screen title="Lier cet appareil">
      {isAnythingNewer() ? (
        <FromNewerVersion />
      ) : (
        <section class="sheet-of-paper">
          <p>
            Là où tu as déjà joué, ouvre les Réglages et touche «&nbsp;Afficher mon code&nbsp;».
            Avec ce code, tu retrouves ici ton pseudo, tes parties classées, ta série et tes clubs.
          </p>
          <TakeCode onTaken={leave} />
        </section>
      )}
    </Screen>
  );
}
