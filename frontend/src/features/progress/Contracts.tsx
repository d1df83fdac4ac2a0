import type { JSX } from "preact";
import { signed } from "../../lib/margins";
import type { Measured } from "../../storage/progress";
import { counted } from "../../text/numbers";
import { sum } from "./level";

/** Contracts, coinches, and attack against defence, over every measured game. */
export function Contracts({ games }: { games: Measured[] }): JSX.Element {
  const share = (tries: Measured["contracts"][], noun: string, success: string): string => {
    const [all = 0, won = 0] = [0, 1].map((which) => sum(tries.map((each) => each[which] ?? 0)));
    if (!all) return "Pas encore";
    return `${counted(all, noun)}, dont ${counted(won, success)} (${Math.round((100 * won) / all)} %)`;
  };
  const side = (role: "attack" | "defence", success: string): string => {
    const deals = games.map((game) => game[role].deals);
    const mean = sum(games.map((game) => game[role].margin)) / sum(deals.map(([all]) => all));
    const margin = Number.isFinite(mean) ? `. Écart moyen : ${signed(Math.round(mean))}` : "";
    return share(deals, "contrat", success) + margin;
  };
  const rows = {
    "Quand tu prends": share(
      games.map((game) => game.contracts),
      "contrat",
      "réussi",
    ),
    "Quand ton camp coinche": share(
      games.map((game) => game.coinches),
      "coinche",
      "gagnante",
    ),
    "Ton camp en attaque": side("attack", "réussi"),
    "Ton camp en défense": side("defence", "chuté"),
  };
  return (
    <section class="sheet-of-paper">
      <h2>Attaque et défense</h2>
      <dl class="record">
        {Object.entries(rows).map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}.</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
