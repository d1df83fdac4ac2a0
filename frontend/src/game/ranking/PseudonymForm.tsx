import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useId, useState } from "preact/hooks";
import { player } from "../../storage/player";

const SHORTEST = 2;
const LONGEST = 20;

interface Props {
  action: string;
  isPrimary?: boolean;
  onChoose(pseudonym: string): void;
  /** Fields that come first. */
  children?: ComponentChildren;
}

/** Checks the length here, since offline the server's refusal might come too late to mend. */
export function PseudonymForm({ action, isPrimary, onChoose, children }: Props): JSX.Element {
  const [problem, setProblem] = useState("");
  const problemId = useId();
  const submit = (event: TargetedEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const field = event.currentTarget.pseudonym as HTMLInputElement;
    // As the server counts: in code points, once trimmed and composed.
    const pseudonym = field.value.trim().normalize("NFC");
    const { length } = [...pseudonym];
    if (length >= SHORTEST && length <= LONGEST) {
      onChoose(pseudonym);
      return;
    }
    const excess = length > LONGEST ? ` : celui-ci en a ${length}` : "";
    setProblem(`Un pseudo fait ${SHORTEST} à ${LONGEST} caractères${excess}.`);
    field.focus();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <label class="field">
        Ton pseudo, visible au classement
        <input
          name="pseudonym"
          autocomplete="nickname"
          enterkeyhint="send"
          defaultValue={player.value?.pseudonym}
          aria-invalid={problem !== ""}
          aria-describedby={problemId}
          onInput={() => setProblem("")}
        />
      </label>
      <p id={problemId} class="verdict" role="status" data-state="refused">
        {problem}
      </p>
      <button type="submit" class={isPrimary ? "button primary" : "button"}>
        {action}
      </button>
    </form>
  );
}
