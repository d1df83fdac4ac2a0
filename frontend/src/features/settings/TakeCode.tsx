import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { handedCode } from "../../lib/handedCode";
import { useAction } from "../../requests/useAction";
import { PROBLEMS, takeCode } from "./taking";
import { LARGEST_BYTES } from "./transfer/transferCode";
import { useQuestion } from "./useQuestion";

/** Takes a short or a long code: typed, pasted, in a file or in a link. */
export function TakeCode({ onTaken }: { onTaken(words: string): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [status, run] = useAction();
  const [dialog, ask] = useQuestion();

  const take = async (text: string, isHanded = false): Promise<string> => {
    const { isTaken, words } = await takeCode(text, isHanded, ask);
    if (isTaken) {
      setPasted("");
      onTaken(words);
    }
    return words;
  };
  const handed = handedCode.value;
  useEffect(() => {
    if (!handed) return;
    handedCode.value = "";
    // To mend a character, or to try again.
    setPasted(handed);
    run(() => take(handed, true));
  }, [handed]);
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => take(pasted));
  };
  const open = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    // Or choosing the same file again would do nothing.
    currentTarget.value = "";
    if (!file) return;
    run(async () =>
      file.size > LARGEST_BYTES
        ? PROBLEMS.too_large
        : file.text().then(take, () => "Ce fichier n’a pas pu être lu."),
    );
  };

  return (
    <>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          Code d’un autre appareil
          <textarea
            rows={2}
            value={pasted}
            placeholder="Recopie-le ou colle-le ici"
            spellcheck={false}
            autocomplete="off"
            autocapitalize="off"
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          Reprendre mes données
        </button>
      </form>
      <p role="status">{status}</p>
      <input ref={picker} type="file" accept=".txt,text/plain" hidden onChange={open} />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Ouvrir un fichier
      </button>
      {dialog}
    </>
  );
}
