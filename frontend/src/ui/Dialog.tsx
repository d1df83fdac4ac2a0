import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../lib/dialogEntries";
import { Icon } from "./Icon";

interface Props {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

const opened = signal(0);
export const isDialogOpen = computed(() => opened.value > 0);

/** A modal dialog, open for as long as it is rendered. The browser gives the focus back. */
export function Dialog({ title, isWide, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    opened.value++;
    const release = closeOnBack(() => element?.close());
    return () => {
      release();
      element?.close();
      opened.value--;
    };
  }, []);
  // A new title means new contents, to be read from their start.
  useLayoutEffect(() => body.current?.focus(), [title]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click on the backdrop
    <dialog
      ref={dialog}
      class="dialog"
      data-wide={isWide}
      aria-labelledby={titleId}
      // The event also follows a removal, by when the page may be at another address.
      onClose={() => dialog.current?.isConnected && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-title">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="tool" aria-label="Fermer" onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={body} class="dialog-body" tabIndex={0} aria-labelledby={titleId}>
        {children}
      </section>
    </dialog>
  );
}
