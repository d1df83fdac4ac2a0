import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import "./learning.css";

interface Props {
  text: string;
  closeLabel: string;
  onClose(): void;
  children?: ComponentChildren;
}

/** A word above the felt, which makes room for it. */
export function AdviceStrip({ text, closeLabel, onClose, children }: Props): JSX.Element {
  useLayoutEffect(() => announce(text), [text]);
  return (
    <div class="advice">
      <p>{text}</p>
      {children}
      <button type="button" class="tool" aria-label={closeLabel} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}
