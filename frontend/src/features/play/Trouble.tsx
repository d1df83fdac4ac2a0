import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Failure } from "../../engine/failures";
import { canPlay } from "../../engine/table";
import { hrefOf, redirect } from "../../lib/router";
import { needsUpdate } from "../../lib/updates";
import { forgetGame, idOf } from "../../storage/games";
import { levelOf } from "../../storage/kinds";
import { changeSettings } from "../../storage/settings";
import { isAnythingUnsaved } from "../../storage/slot";
import type { TableController } from "../../table/controller";
import { useLoading } from "../../ui/useLoading";

interface Props {
  failure: Failure;
  controller: TableController;
}

const WORDS: Record<Failure, [problem: string, remedy: string]> = {
  broken: [
    "Le jeu n’a pas pu se charger. Vérifie ta connexion : ta partie est gardée.",
    "Réessayer",
  ],
  newer: [
    "Ces robots sont nouveaux : le jeu doit se mettre à jour. Vérifie ta connexion : ta partie est gardée.",
    "Mettre à jour",
  ],
  refused: ["Cette partie est abîmée : elle ne peut pas être reprise.", "Abandonner cette partie"],
};

/** Stands in for a table that the engine could not set. */
export function Trouble({ failure, controller }: Props): JSX.Element {
  const { game } = controller;
  const isBroken = failure === "broken";
  // Tried, not assumed: the engine itself may be what is missing.
  const classiqueWorks = useLoading(
    async () => isBroken && game && levelOf(game.bots) !== "classique" && canPlay("classique"),
  ).value;
  const abandon = (): void => {
    if (game) forgetGame(idOf(game));
    redirect({ screen: "home" });
  };
  const retry = async (): Promise<void> => {
    await controller.resume();
    // A browser may remember a failed import for as long as the page lives.
    const isWorthAReload = navigator.onLine && !isAnythingUnsaved.peek();
    if (controller.trouble.peek() === "broken" && isWorthAReload) location.reload();
  };
  useLayoutEffect(() => {
    needsUpdate.value = failure === "newer";
    return () => {
      needsUpdate.value = false;
    };
  }, [failure]);
  const [problem, remedy] = WORDS[failure];
  const remedies = {
    broken: retry,
    newer: () => location.reload(),
    refused: abandon,
  };
  return (
    <div class="interlude trouble" role="alert">
      <p>{problem}</p>
      <button type="button" class="button primary" data-focus-home onClick={remedies[failure]}>
        {remedy}
      </button>
      {classiqueWorks && (
        <>
          <p>
            L’Expert se télécharge à sa première partie. Le niveau Classique, lui, se joue sans
            réseau.
          </p>
          <a
            class="button"
            href={hrefOf({ screen: "home" })}
            onClick={() => changeSettings({ level: "classique" })}
          >
            Choisir Classique
          </a>
        </>
      )}
    </div>
  );
}
