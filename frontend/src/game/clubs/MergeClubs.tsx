import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fetchClubs, fetchTable, mergeClubs, type NamedClub } from "../../api/clubs";
import { MOST_CLUBS } from "../../lib/clubs";
import { counted } from "../../text/numbers";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/Switch";
import { useAction } from "./useAction";

export interface Merge {
  stays: string;
  former: string;
  /** Those of either key, each once. */
  clubs: NamedClub[];
  /** How many of this month's challenges the former key has sent. */
  daysLost: number;
}

/** Null if the former key has no club to move. */
export async function planMerge(stays: string, former: string): Promise<Merge | null> {
  const moving = stays === former ? [] : await fetchClubs(former);
  if (!moving[0]) return null;
  const [own, table] = await Promise.all([
    fetchClubs(stays),
    fetchTable({ player_key: former, club: moving[0].club }),
  ]);
  const clubs = [...new Map([...own, ...moving].map((each) => [each.club, each])).values()];
  const daysLost = Object.keys(table.members.find(({ you }) => you)?.days ?? {}).length;
  return { stays, former, clubs, daysLost };
}

interface Props {
  merge: Merge;
  onMerged(clubs: NamedClub[]): void;
  onCancel(): void;
}

/** Says what will stop counting, and asks which clubs to leave if there are too many. */
export function MergeClubs({ merge, onMerged, onCancel }: Props): JSX.Element {
  const { stays, former, clubs, daysLost } = merge;
  const [leaving, setLeaving] = useState<string[]>([]);
  const [status, run] = useAction();
  const kept = clubs.filter(({ club }) => !leaving.includes(club));
  const confirm = (): void =>
    run(async () => {
      if (kept.length > MOST_CLUBS)
        return `Quitte encore ${counted(kept.length - MOST_CLUBS, "club")}.`;
      await mergeClubs(stays, former, leaving);
      return onMerged(kept);
    });
  return (
    <Dialog title="Réunir tes clubs" onClose={onCancel}>
      <p>
        Tu gardes tes clubs, et ton rôle dans chacun. Mais seuls les défis envoyés avec l’identité
        du code y compteront&nbsp;: ceux de cet appareil n’y compteront plus
        {daysLost > 0 && `, soit ${counted(daysLost, "défi")} ce mois-ci`}.
      </p>
      {clubs.length > MOST_CLUBS && (
        <>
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
        </>
      )}
      <p role="status">{status}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onCancel}>
          Annuler
        </button>
        <button type="button" class="button primary" onClick={confirm}>
          Réunir
        </button>
      </div>
    </Dialog>
  );
}
