import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { today } from "../../sync/today";
import { copy } from "../../ui/clipboard";
import { saveFile } from "../../ui/files";
import { Icon } from "../../ui/Icon";
import { packPlayerData } from "./transfer/playerData";
import { writeCode } from "./transfer/transferCode";

/** Makes the transfer code, and hands it over by the clipboard, a file or the share sheet. */
export function GiveCode(): JSX.Element {
  const [code, setCode] = useState("");
  const [outcome, setOutcome] = useState("");
  const copyCode = async (text: string | Promise<string>): Promise<void> =>
    setOutcome((await copy(text)) ? "Code copié." : "Copie ce code, ou enregistre-le.");
  const create = (): void => {
    const made = writeCode(packPlayerData());
    void made.then(setCode);
    void copyCode(made);
  };
  const file = (): File => new File([code], `coinche-${today.value}.txt`, { type: "text/plain" });
  const save = (): void => setOutcome(saveFile(file()));
  const share = (): void => {
    // As a file where possible: messaging apps cut a text this long.
    const files = [file()];
    navigator.share(navigator.canShare?.({ files }) ? { files } : { text: code }).catch((error) => {
      if (error.name !== "AbortError") setOutcome("Le partage a échoué : copie le code.");
    });
  };

  return (
    <section class="sheet-of-paper">
      <h2>Ton code de transfert</h2>
      <p>
        Ce long code emporte aussi ce que le serveur n’a jamais eu&nbsp;: parties non classées ou en
        cours, progrès, exercices et leçons. Garde-le pour toi&nbsp;: il permet de jouer en ton nom.
      </p>
      <button type="button" class="button" onClick={create}>
        Créer mon code
      </button>
      {code && (
        <>
          <label class="field">
            Ton code
            <textarea readOnly rows={2} value={code} onFocus={(e) => e.currentTarget.select()} />
          </label>
          <div class="buttons">
            <button type="button" class="button" onClick={save}>
              Enregistrer le fichier
            </button>
            <button type="button" class="button" onClick={() => copyCode(code)}>
              Copier
            </button>
            {"share" in navigator && (
              <button type="button" class="button" onClick={share}>
                <Icon name="share" /> Partager
              </button>
            )}
          </div>
        </>
      )}
      <p role="status">{outcome}</p>
    </section>
  );
}
