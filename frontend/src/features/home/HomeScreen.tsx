import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CardFace } from "../../deck";
import { canPlay } from "../../engine/table";
import { hrefOf } from "../../lib/router";
import { LevelChoice } from "../../starting/LevelChoice";
import { NewGameButton, playNewGame } from "../../starting/NewGameButton";
import { findGame, unfinishedGames } from "../../storage/games";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/Screen";
import { DailyCard } from "./DailyCard";
import { OtherGames } from "./OtherGames";
import { PasteField } from "./PasteField";
import { WhoPlays } from "./WhoPlays";

const DREAM_HAND = ["AS", "KH", "QH", "9H", "JH"];
const SCREENS = {
  problem: "Problème du jour",
  club: "Mes clubs",
  boards: "Classement",
  calendar: "Anciens défis",
  progress: "Mes progrès",
  history: "Mes parties",
  exercises: "Mes erreurs",
  learn: "Apprendre",
  settings: "Réglages",
};
const PAGES = {
  coinche: "La coinche",
  regles: "Règles",
  points: "Compter les points",
  conseils: "Conseils",
  classement: "Défi et classement",
  faq: "Questions",
  confidentialite: "Confidentialité",
};

export function HomeScreen({
  takesFocus,
  extras,
}: {
  takesFocus: boolean;
  /** What other features show under the challenge. */
  extras: JSX.Element;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle("Défi du jour");
  useLayoutEffect(() => {
    if (takesFocus) heading.current?.focus();
  }, [takesFocus]);
  // An effect runs after the paint, so the engine's download never holds up this screen.
  useEffect(() => void canPlay("classique"), []);
  return (
    <div class="home">
      <header class="hero">
        <div class="fan">
          {DREAM_HAND.map((card, index) => (
            <span key={card} class="card" style={{ "--place": index }}>
              <CardFace card={card} />
            </span>
          ))}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          Coinche
        </h1>
        <p>Chaque jour, les mêmes donnes pour tous.</p>
      </header>
      <main class="screen">
        <WhoPlays />
        <DailyCard />
        {extras}
        <OtherGames />
        <FreePlay />
        <nav class="doors" aria-label="Ton jeu">
          {(Object.keys(SCREENS) as (keyof typeof SCREENS)[]).map((screen) => (
            <a key={screen} href={hrefOf({ screen })}>
              <Icon name={screen} />
              {SCREENS[screen]}
            </a>
          ))}
        </nav>
        <PasteField pages={Object.keys(PAGES)} />
        <nav class="reading" aria-label="À lire">
          {Object.entries(PAGES).map(([name, title]) => (
            <a key={name} href={`/${name}.html`}>
              {title}
            </a>
          ))}
        </nav>
      </main>
    </div>
  );
}

function FreePlay(): JSX.Element {
  const isInProgress = findGame(unfinishedGames.value, null) !== undefined;
  return (
    <section class="sheet-of-paper" aria-label="Jeu libre">
      {isInProgress ? (
        <>
          <a class="button strong" href={hrefOf({ screen: "table", game: null })}>
            Reprendre la partie libre
          </a>
          <NewGameButton />
        </>
      ) : (
        <button type="button" class="button strong" onClick={() => playNewGame()}>
          Partie libre
        </button>
      )}
      <LevelChoice />
    </section>
  );
}
