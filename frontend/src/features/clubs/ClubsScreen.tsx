import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { createClub } from "../../api/clubs";
import { MergeClubs, planMerge } from "../../game/clubs/MergeClubs";
import { useAction } from "../../game/clubs/useAction";
import { PseudonymForm } from "../../game/ranking/PseudonymForm";
import { MOST_CLUBS } from "../../lib/clubs";
import { go } from "../../lib/router";
import { clubs } from "../../storage/clubs";
import { player } from "../../storage/player";
import { enter, keepOnly, refreshClubs } from "../../sync/clubs";
import { Screen } from "../../ui/Screen";
import { useLoading } from "../../ui/useLoading";
import { ClubPlaces } from "./ClubPlaces";
import { NameField } from "./NameField";
import { WhatOthersSee } from "./pieces";

export function ClubsScreen(): JSX.Element {
  const [isMergeSeen, setMergeSeen] = useState(false);
  // Without a network, the clubs that this device knows of are shown.
  const leftBehind = useLoading(async () => {
    await refreshClubs();
    const who = player.latest();
    for (const former of who?.formerKeys ?? []) {
      const merge = who && (await planMerge(who.key, former));
      if (merge) return merge;
    }
  }).value;
  return (
    <Screen title="Mes clubs">
      <ClubPlaces />
      {clubs.value.length < MOST_CLUBS ? (
        <Creation />
      ) : (
        <p class="fine-print centred">Tu es dans cinq clubs&nbsp;: c’est le maximum.</p>
      )}
      {leftBehind && !isMergeSeen && (
        <MergeClubs
          merge={leftBehind}
          onCancel={() => setMergeSeen(true)}
          onMerged={(kept) => {
            keepOnly(kept);
            setMergeSeen(true);
          }}
        />
      )}
    </Screen>
  );
}

function Creation(): JSX.Element {
  const name = useRef<HTMLInputElement>(null);
  const [status, run] = useAction();
  const create = (pseudonym: string): void =>
    run(async () => {
      const club = await enter(pseudonym, (key) =>
        createClub(key, name.current?.value ?? "", pseudonym),
      );
      go({ screen: "club", detail: `${club}/inviter` });
    });
  return (
    <section class="sheet-of-paper">
      <h2>Créer un club</h2>
      <p>
        En famille, au bureau ou au café&nbsp;: chacun joue le défi du jour, et le club tient le
        classement du mois. Pour entrer dans un club qui existe, ouvre son lien d’invitation.
      </p>
      <PseudonymForm action="Créer le club" isPrimary onChoose={create}>
        <NameField field={name} />
      </PseudonymForm>
      <p role="status">{status}</p>
      <WhatOthersSee />
    </section>
  );
}
