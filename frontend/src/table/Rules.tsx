import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Choice } from "../ui/Choice";

const PAGES = {
  regles: () => import("../../pages/regles.html?raw"),
  points: () => import("../../pages/points.html?raw"),
  conseils: () => import("../../pages/conseils.html?raw"),
};
type PageName = keyof typeof PAGES;

/** The site's own pages, shown at the table. */
export function Rules(): JSX.Element {
  const [name, setName] = useState<PageName>("regles");
  const [html, setHtml] = useState("");
  useEffect(() => {
    PAGES[name]().then(
      (page) => setHtml(forDialog(page.default)),
      () => setHtml("<p>Cette page n’a pas pu être chargée. Vérifie ta connexion.</p>"),
    );
  }, [name]);
  return (
    <>
      <Choice
        label="Page"
        isLabelHidden
        options={{ regles: "Jouer", points: "Compter", conseils: "Conseils" }}
        value={name}
        onChange={setName}
      />
      {/* The project's own pages, fixed at build time: no player's text is in them. */}
      <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}

/** The dialog has its own title, and no link may lead away from the game. */
function forDialog(page: string): string {
  return page.replace(/<h1.*?<\/h1>/s, "").replaceAll('<a href="/', '<a target="_blank" href="/');
}
