import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { settings } from "../../storage/settings";
import { announce } from "../../ui/Announcer";
import { Icon } from "../../ui/Icon";
import { KeyList } from "../../ui/KeyList";
import { JUMPS, type Jump } from "./jumps";

const READ_HANDS = "m";

interface Props {
  jumps: Jump[];
  landingOf(jump: Jump): number | null;
  onGoTo(index: number): void;
  onReadHands(): void;
}

export function Controls({ jumps, landingOf, onGoTo, onReadHands }: Props): JSX.Element {
  const make = (jump: Jump): void => {
    const index = landingOf(jump);
    if (index === null) announce(`${jump.label} : il n’y en a pas.`);
    else onGoTo(index);
  };
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      const jump = jumps.find((each) => each.key === key);
      if (jump || key === READ_HANDS) event.preventDefault();
      if (jump) make(jump);
      else if (key === READ_HANDS) onReadHands();
    };
    document.addEventListener("keydown", listen);
    return () => document.removeEventListener("keydown", listen);
  });

  return (
    <nav class="jumps" aria-label="Parcourir la partie">
      {jumps
        .filter((jump) => jump.button)
        .map((jump) => (
          <button
            key={jump.key}
            type="button"
            data-look={jump.button}
            aria-label={jump.label}
            aria-keyshortcuts={jump.key}
            aria-disabled={landingOf(jump) === null}
            title={`${jump.label} (${jump.shown})`}
            onClick={() => make(jump)}
          >
            {jump.button === "arrow" ? (
              <Icon name={jump.direction > 0 ? "next" : "previous"} />
            ) : (
              jump.label
            )}
          </button>
        ))}
    </nav>
  );
}

export function KeysHelp(): JSX.Element {
  const rows = [...JUMPS, { shown: READ_HANDS.toUpperCase(), label: "Faire lire les mains" }];
  return <KeyList keys={rows.map(({ shown, label }) => ({ shown, help: label }))} />;
}

/** Null for a key that is the browser's, a dialog's, or a letter that the player switched off. */
function keyOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string | null {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return null;
  if (key.length > 1) return key;
  return settings.value.shortcuts ? key.toLowerCase() : null;
}
