import type { ComponentChildren, JSX } from "preact";
import { useKept } from "../../lib/historyEntry";

interface Props {
  name: string;
  title: string;
  /** Drawn only while it is open, so that nothing is worked out for a closed one. */
  children: ComponentChildren;
}

/** A part of the summary that unfolds. Back finds it as it was left. */
export function Fold({ name, title, children }: Props): JSX.Element {
  const [isOpen, setOpen] = useKept(`fold-${name}`, false);
  return (
    <details
      class="sheet-of-paper fold"
      data-fold={name}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}
