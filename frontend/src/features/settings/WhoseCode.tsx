import type { JSX } from "preact";
import { player } from "../../storage/player";
import { firstClickOnly } from "../../ui/clicks";
import { Dialog } from "../../ui/Dialog";

interface Props {
  /** The pseudonym that comes with the code, if any. */
  name: string;
  onAnswer(isYes: boolean): void;
  onCancel(): void;
}

/** On a device where someone plays already. */
export function SamePerson({ name, onAnswer, onCancel }: Props): JSX.Element {
  const own = player.value?.pseudonym;
  return (
    <Dialog title="Est-ce la même personne ?" onClose={onCancel}>
      <p>
        {own ? `« ${own} » joue déjà sur cet appareil.` : "Quelqu’un a déjà joué sur cet appareil."}{" "}
        {sayWhose(name)}
      </p>
      <button type="button" class="button strong" onClick={firstClickOnly(() => onAnswer(true))}>
        Oui, tout réunir
      </button>
      <p class="fine-print">
        Pour de bon&nbsp;: un seul pseudo, un seul historique, tous les clubs. De deux défis du même
        jour, le premier envoyé compte.
      </p>
      <button type="button" class="button strong" onClick={firstClickOnly(() => onAnswer(false))}>
        Non, chacun ses parties
      </button>
      <p class="fine-print">Rien n’est perdu&nbsp;: on change de joueur dans les Réglages.</p>
      <button type="button" class="button" onClick={onCancel}>
        Annuler
      </button>
    </Dialog>
  );
}

/** Anyone can send a link, and opening one must not be enough to change who plays. */
export function PlayHere({ name, onAnswer, onCancel }: Props): JSX.Element {
  return (
    <Dialog title="Jouer sur cet appareil ?" onClose={onCancel}>
      <p>{sayWhose(name)} Si c’est le tien, tu retrouves ici tes parties, ta série et tes clubs.</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          Annuler
        </button>
        <button type="button" class="button primary" onClick={firstClickOnly(() => onAnswer(true))}>
          C’est bien moi
        </button>
      </div>
    </Dialog>
  );
}

function sayWhose(name: string): string {
  return name ? `Ce code est celui de « ${name} ».` : "Ce code n’a pas de pseudo.";
}
