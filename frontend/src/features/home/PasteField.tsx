import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { handedCode } from "../../lib/handedCode";
import { go } from "../../lib/router";
import { destinationOf } from "./pasted";

/** An installed app has no address bar, and a link in a message opens in some other browser. */
export function PasteField({ pages }: { pages: string[] }): JSX.Element {
  const [problem, setProblem] = useState("");
  const open = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const { value } = event.currentTarget.pasted as HTMLInputElement;
    const to = destinationOf(value, location.host, pages);
    if (!to) setProblem("Ce n’est ni un lien ni un code du jeu. Vérifie qu’il est entier.");
    else if ("page" in to) location.assign(to.page);
    else if ("code" in to) take(to.code);
    else if (to.route.screen === "link") take(to.route.code ?? "");
    else if (to.route.screen === "home") setProblem("Ce lien mène à cette page d’accueil.");
    else go(to.route);
  };
  return (
    <form class="paste" onSubmit={open}>
      <label class="field">
        Un lien ou un code à ouvrir&nbsp;?
        <input
          name="pasted"
          placeholder="Colle-le ici"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={() => setProblem("")}
        />
      </label>
      <button type="submit" class="button">
        Ouvrir
      </button>
      <p class="verdict" aria-live="polite" data-state="refused">
        {problem}
      </p>
    </form>
  );
}

function take(code: string): void {
  handedCode.value = code;
  go({ screen: "link" });
}
