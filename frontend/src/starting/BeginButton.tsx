import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Setup } from "../lib/gameRecord";
import { newRecord } from "../lib/gameRecord";
import { go } from "../lib/router";
import { beginGame, findGame, unfinishedGames } from "../storage/games";
import type { Mode } from "../storage/modes";
import { firstClickOnly } from "../ui/clicks";
import { Abandon } from "./Abandon";

interface Props {
  setup: Setup;
  mode: Mode;
  label: string;
}

/** Deals a known seed, after asking if that abandons the game of the same kind. */
export function BeginButton({ setup, mode, label }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const begin = (): void => go({ screen: "table", game: beginGame(newRecord(setup), mode) });
  const begun = findGame(unfinishedGames.value, mode.kind);
  return (
    <>
      <button
        type="button"
        class="button primary"
        onClick={firstClickOnly(begun ? () => setAsking(true) : begin)}
      >
        {label}
      </button>
      {isAsking && begun && (
        <Abandon game={begun} onConfirm={begin} onCancel={() => setAsking(false)} />
      )}
    </>
  );
}
