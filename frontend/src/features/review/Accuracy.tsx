import type { JSX } from "preact";
import type { Cast } from "../../coach/words";
import type { Report } from "../../engine/analysis/types";
import { signed } from "../../lib/margins";
import { Figures } from "../../ui/Figures";

/** How well the game was played, apart from how it ended. Its room is kept while the coach works. */
export function Accuracy({ report }: { report?: Report }): JSX.Element {
  const shown = (tenths?: number | null): string =>
    tenths === undefined ? "…" : tenths === null ? "–" : String(Math.round(tenths / 10));
  const figures = {
    "Précision sur 100": shown(report?.accuracy),
    "Aux enchères": shown(report?.bidding),
    "Au jeu de la carte": shown(report?.cardPlay),
  };
  return (
    <section class="accuracy" aria-label="Précision">
      <Figures figures={figures} />
    </section>
  );
}

/** The final margin, parted into what the choices made and what the cards did. */
export function SkillAndLuck({ report, cast }: { report: Report; cast: Cast }): JSX.Element {
  const margin = report.skill + report.luck;
  const skill = Math.round(report.skill / 10) * 10;
  const parts = { [cast.isOwn ? "Tes choix" : "Ses choix"]: skill, "Les cartes": margin - skill };
  const widest = Math.max(1, ...Object.values(parts).map(Math.abs));
  return (
    <section class="sheet-of-paper" aria-labelledby="parts-title">
      <h2 id="parts-title">D’où vient l’écart de {signed(margin)} ?</h2>
      <dl class="parts">
        {Object.entries(parts).map(([label, points]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd data-loss={points < 0} style={{ "--share": Math.abs(points) / widest }}>
              <b>{signed(points)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <p class="fine-print">
        {cast.isOwn ? "Tes" : "Ses"} choix sont comparés, en moyenne, à ceux d’un robot de cette
        table. Tout le reste est mis au compte des cartes.
      </p>
    </section>
  );
}
