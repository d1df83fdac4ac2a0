import type { JSX } from "preact";
import { useAction } from "../../requests/useAction";
import type { Player } from "../../storage/player";
import { doubtfulKeys, dropFormerKey, setFormerKeyApart } from "../../sync/formerKeys";
import { catchUp } from "../../sync/watch";
import { firstClickOnly } from "../../ui/clicks";
import { merge } from "./merge";
import { useQuestion } from "./useQuestion";

/** Asks whose is another key that was used on this device. */
export function FormerKey({ who, former }: { who: Player; former: string }): JSX.Element {
  const [status, run] = useAction();
  const [dialog, ask] = useQuestion();
  const other = doubtfulKeys.value[former];
  // It may have been merged into a third key since.
  const key = other && other.player_key !== who.key ? other.player_key : former;
  const unite = (): void =>
    run(async () => {
      if (!(await merge(who.key, key, ask))) return;
      dropFormerKey(former);
      catchUp();
    });
  return (
    <section class="sheet-of-paper">
      <h2>Est-ce aussi toi&nbsp;?</h2>
      <p>
        Cet appareil a aussi joué sous le pseudo «&nbsp;{other?.pseudonym}&nbsp;». Si c’est toi, ses
        scores et ses clubs rejoignent les tiens, pour de bon. Sinon, chacun garde les siens.
      </p>
      <div class="buttons">
        <button type="button" class="button" onClick={firstClickOnly(unite)}>
          C’est moi
        </button>
        <button type="button" class="button" onClick={() => setFormerKeyApart(former)}>
          C’est quelqu’un d’autre
        </button>
      </div>
      <p role="status">{status}</p>
      {dialog}
    </section>
  );
}
