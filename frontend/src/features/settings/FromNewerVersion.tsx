import type { JSX } from "preact";

/** This version can neither carry such data whole, nor add to it, nor find the keys to erase. */
export function FromNewerVersion(): JSX.Element {
  return (
    <p class="sheet-of-paper">
      Tes données viennent d’une version plus récente du jeu. Recharge la page pour les emporter ou
      les effacer.
    </p>
  );
}
