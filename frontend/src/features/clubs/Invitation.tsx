import type { JSX } from "preact";
import { encode } from "uqr";
import { useAction } from "../../game/clubs/useAction";
import type { ClubTable } from "../../lib/clubs";
import { share } from "../../ui/sharing";
import { clubAddress, invitationLink } from "./addresses";

export function Invitation({ table }: { table: ClubTable }): JSX.Element {
  const [status, run] = useAction();
  const link = invitationLink(table.invitation);
  const words = `Viens jouer le défi de coinche du jour avec « ${table.name} » :\n${link}`;
  return (
    <>
      <section class="sheet-of-paper">
        <p class="centred">Pour rejoindre le club, scanne ce code ou ouvre le lien.</p>
        <QrCode text={link} />
        <p class="printed-link" translate={false}>
          {link}
        </p>
        <label class="field unprinted">
          Lien d’invitation
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
        <div class="stack unprinted">
          <button
            type="button"
            class="button primary"
            onClick={() => run(() => share(words, "Lien copié"))}
          >
            Envoyer le lien
          </button>
          <button type="button" class="button" onClick={() => print()}>
            Imprimer l’affiche
          </button>
          <p role="status" class="shared">
            {status}
          </p>
          <p class="fine-print">
            Quiconque a ce lien peut entrer. L’organisateur peut le remplacer.
          </p>
        </div>
      </section>
      <a class="button strong unprinted" href={clubAddress(table.club)}>
        Voir le club
      </a>
    </>
  );
}

/** Black on white in both themes, with the margin that a scanner needs. */
function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code du lien d’invitation"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
