import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** Shows a dialog, and resolves with its answer: null if the player cancels. */
export type Ask = <T>(
  dialog: (answer: (value: T) => void, cancel: () => void) => JSX.Element,
) => Promise<T | null>;

/** Lets a series of questions be written as one function. Returns the dialog to draw, and `Ask`. */
export function useQuestion(): [JSX.Element | null, Ask] {
  const [shown, setShown] = useState<JSX.Element | null>(null);
  const ask: Ask = (dialog) =>
    new Promise((resolve) => {
      let isAnswered = false;
      const close = (value: Parameters<typeof resolve>[0]): void => {
        // A dialog reports its closing late, when the next one may be open.
        if (isAnswered) return;
        isAnswered = true;
        setShown(null);
        resolve(value);
      };
      setShown(dialog(close, () => close(null)));
    });
  return [shown, ask];
}
