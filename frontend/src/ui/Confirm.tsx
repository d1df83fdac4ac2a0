import type { ComponentChildren, JSX } from "preact";
import { firstClickOnly } from "./clicks";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  action: string;
  onConfirm(): void;
  onCancel(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onCancel, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onCancel}>
      {children}
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          Annuler
        </button>
        <button type="button" class="button danger" onClick={firstClickOnly(onConfirm)}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
