import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Merge, MergeClubs, planMerge } from "../../game/clubs/MergeClubs";
import { sayFailure } from "../../game/clubs/refusals";
import { clubs } from "../../storage/clubs";
import { adoptPlayerData, type Choices, clashesWith } from "../../storage/merging";
import { player } from "../../storage/player";
import type { PlayerData } from "../../storage/playerData";
import { results } from "../../storage/results";
import { askToPersist } from "../../storage/slot";
import { type CodeProblem, LARGEST_BYTES, readCode } from "../../storage/transferCode";
import { keepOnly, noteClubs } from "../../sync/clubs";
import { sendQueued } from "../../sync/outbox";
import { counted } from "../../text/numbers";
import { Clashes } from "./Clashes";

const PROBLEMS: Record<CodeProblem, string> = {
  not_a_code: "Ce n’est pas un code de transfert : un code commence par « coinche1: ».",
  newer: "Ce code vient d’une version plus récente du jeu. Recharge la page, puis réessaie.",
  cut: "Ce code est incomplet. Copie-le de nouveau en entier, ou passe par le fichier.",
  too_large: "C’est trop gros pour être un code du jeu. Crée-en un autre sur l’autre appareil.",
  damaged: "Ce code est abîmé : des caractères ont changé. Copie-le de nouveau.",
};

/** Takes a transfer code, pasted or as a file. Asks first where one of two games must go. */
export function TakeCode({ onTaken }: { onTaken(): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [asked, setAsked] = useState<PlayerData | null>(null);
  const [outcome, setOutcome] = useState("");

  const [merging, setMerging] = useState<{ merge: Merge; adopt(): void } | null>(null);

  /** This device's clubs go with its key, so they are moved first. */
  const mergeAndAdopt = async (data: PlayerData, choices?: Choices): Promise<void> => {
    setAsked(null);
    const former = player.latest()?.key;
    try {
      const merge = former && (await planMerge(data.player.key, former));
      if (merge) return setMerging({ merge, adopt: () => adopt({ ...data, clubs: [] }, choices) });
    } catch (error) {
      // "Mes clubs" offers to move any that this device did not know of.
      if (clubs.latest().length)
        return setOutcome(`Tes clubs doivent suivre. ${sayFailure(error)}`);
    }
    adopt(data, choices);
  };
  const adopt = (data: PlayerData, choices?: Choices): void => {
    adoptPlayerData(data, choices);
    noteClubs(data.clubs ?? []);
    askToPersist();
    void sendQueued();
    setMerging(null);
    setPasted("");
    const name = player.value?.pseudonym;
    const history = `ton historique compte ${counted(results.value.length, "partie")}`;
    setOutcome(`C’est fait : ${history}${name ? `, et tu joues sous le pseudo « ${name} »` : ""}.`);
    onTaken();
  };
  const take = async (text: string): Promise<void> => {
    setOutcome("");
    const data = await readCode(text);
    if (typeof data === "string") setOutcome(PROBLEMS[data]);
    else if (clashesWith(data).length) setAsked(data);
    else await mergeAndAdopt(data);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void take(pasted);
  };
  const open = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    // Or choosing the same file again would do nothing.
    currentTarget.value = "";
    if (!file) return;
    if (file.size > LARGEST_BYTES) setOutcome(PROBLEMS.too_large);
    else file.text().then(take, () => setOutcome("Ce fichier n’a pas pu être lu."));
  };
  const cancel = (): void => {
    setAsked(null);
    setMerging(null);
    setOutcome("Rien n’a changé sur cet appareil.");
  };

  return (
    <>
      <p>Les parties du code s’ajoutent à celles de cet appareil.</p>
      <input ref={picker} type="file" accept=".txt,text/plain" hidden onChange={open} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Ouvrir un fichier
      </button>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          Code d’un autre appareil
          <textarea
            rows={2}
            value={pasted}
            placeholder="Colle-le ici"
            spellcheck={false}
            autocapitalize="off"
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          Reprendre mes données
        </button>
      </form>
      <p role="status">{outcome}</p>
      {merging && (
        <MergeClubs
          merge={merging.merge}
          onCancel={cancel}
          onMerged={(kept) => {
            merging.adopt();
            keepOnly(kept);
          }}
        />
      )}
      {asked && (
        <Clashes
          data={asked}
          onSettle={(choices) => void mergeAndAdopt(asked, choices)}
          onCancel={cancel}
        />
      )}
    </>
  );
}
