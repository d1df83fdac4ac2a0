import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { kindOf } from "../../storage/kinds";
import { dayName } from "../../text/numbers";
import { Choice } from "../../ui/Choice";
import { Confirm } from "../../ui/Confirm";
import { type Choices, clashesWith, type Game, isResult } from "./transfer/merging";
import type { PlayerData } from "./transfer/playerData";
import "./clashes.css";

interface Props {
  data: PlayerData;
  onSettle(choices: Choices): void;
  onCancel(): void;
}

/** Asks which to keep, wherever this device and a code hold different games for one place. */
export function Clashes({ data, onSettle, onCancel }: Props): JSX.Element {
  const [choices, setChoices] = useState<Choices>({});
  const clashes = clashesWith(data);
  return (
    <Confirm
      title="Laquelle garder ?"
      action="Garder mon choix"
      onConfirm={() => onSettle(choices)}
      onCancel={onCancel}
    >
      <p>
        Il n’y a de place que pour une : l’autre sera effacée d’ici. Un score déjà classé reste au
        classement.
      </p>
      <div class="stack clashes">
        {clashes.map(({ id, ours, theirs, suggested }) => (
          <Choice
            key={id}
            label={kindOf(ours).name}
            options={{
              ours: `Celle d’ici : ${describe(ours)}`,
              theirs: `Celle du code : ${describe(theirs)}`,
            }}
            value={choices[id] ?? suggested}
            onChange={(side) => setChoices({ ...choices, [id]: side })}
          />
        ))}
      </div>
    </Confirm>
  );
}

function describe(game: Game): string {
  if (isResult(game)) {
    return `score de ${game.score}, ${game.sending.state === "ranked" ? "classée" : "terminée"}`;
  }
  const { rival, day } = kindOf(game);
  const which = rival?.name ? `avec ${rival.name}, ` : day && !game.day ? `${dayName(day)}, ` : "";
  return `${which}en cours à la donne ${game.dealsRead + 1}`;
}
