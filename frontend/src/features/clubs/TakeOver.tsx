import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { changeClub } from "../../api/clubs";
import type { ClubTable } from "../../lib/clubs";
import { useAction } from "../../requests/useAction";
import { asking } from "../../sync/clubs";

interface Props {
  table: ClubTable;
  onChanged(): void;
}

/** For the one member who may replace an organiser who has gone. */
export function TakeOver({ table, onChanged }: Props): JSX.Element | null {
  const [status, run] = useAction();
  const answer = useRef<HTMLParagraphElement>(null);
  const takeOver = (): void => {
    // The button is about to go, and the focus with it.
    answer.current?.focus();
    run(async () => {
      await changeClub("take-over", asking(table.club)).finally(onChanged);
      return "C’est toi qui organises le club, maintenant.";
    });
  };
  if (!table.can_take_over && !status) return null;
  return (
    <section class="sheet-of-paper unprinted">
      <p ref={answer} role="status" tabIndex={-1}>
        {status ||
          "L’organisateur n’a ni joué ni ouvert le club depuis 30 jours. Tu es le plus ancien membre qui joue encore : tu peux l’organiser à sa place."}
      </p>
      {table.can_take_over && (
        <button type="button" class="button strong" onClick={takeOver}>
          Reprendre le club
        </button>
      )}
    </section>
  );
}
