import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedClub } from "../../api/clubs";
import { MOST_CLUBS } from "../../lib/clubs";
import { counted } from "../../text/numbers";
import { Confirm } from "../../ui/Confirm";
import { Switch } from "../../ui/Switch";

interface Props {
  clubs: NamedClub[];
  /** Given the ids of those to leave. */
  onSettle(leave: string[]): void;
  onCancel(): void;
}

/** Asks which clubs to leave, when a merge would make too many. */
export function ClubsToKeep({ clubs, onSettle, onCancel }: Props): JSX.Element {
  const [leaving, setLeaving] = useState<string[]>([]);
  const excess = clubs.length - leaving.length - MOST_CLUBS;
  return (
    <Confirm
      title="Réunir tes clubs"
      action="Réunir"
      onConfirm={() => excess > 0 || onSettle(leaving)}
      onCancel={onCancel}
    >
      <p>Cela fait {clubs.length} clubs, pour cinq au plus. Lesquels gardes-tu&nbsp;?</p>
      {clubs.map(({ club, name }) => (
        <Switch
          key={club}
          label={name}
          isOn={!leaving.includes(club)}
          onChange={(isOn) =>
            setLeaving(isOn ? leaving.filter((id) => id !== club) : [...leaving, club])
          }
        />
      ))}
      <p role="status">{excess > 0 && `Quitte encore ${counted(excess, "club")}.`}</p>
    </Confirm>
  );
}
