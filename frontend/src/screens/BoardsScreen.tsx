import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addDays, addMonths, monthOf } from "../calendar";
import type { Board } from "../server/api";
import { today } from "../server/today";
import { LEVELS, settings } from "../storage/settings";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Screen } from "../ui/Screen";
import { capitalised } from "../words/cards";
import { longDayName, monthName } from "../words/numbers";
import { BoardList } from "./BoardList";

export function BoardsScreen(): JSX.Element {
  const [kind, setKind] = useState<Board["board"]>("daily");
  const [level, setLevel] = useState(settings.value.level);
  /** How many days or months before the current one. */
  const [back, setBack] = useState(0);
  const board: Board =
    kind === "daily"
      ? { board: kind, date: addDays(today.value, -back) }
      : { board: kind, level, month: addMonths(monthOf(today.value), -back) };
  const unit = kind === "daily" ? "Jour" : "Mois";

  return (
    <Screen title="Classement">
      <Choice
        label="Classement"
        isLabelHidden
        options={{ daily: "Défi du jour", free: "Parties libres" }}
        value={kind}
        onChange={(next) => {
          setKind(next);
          setBack(0);
        }}
      />
      {kind === "free" && (
        <Choice label="Niveau" isLabelHidden options={LEVELS} value={level} onChange={setLevel} />
      )}
      <section class="sheet-of-paper">
        <div class="stepper">
          <button
            type="button"
            class="tool"
            aria-label={`${unit} précédent`}
            onClick={() => setBack(back + 1)}
          >
            <Icon name="previous" />
          </button>
          <h2 aria-live="polite">
            {capitalised(
              board.board === "daily" ? longDayName(board.date) : monthName(board.month),
            )}
          </h2>
          <button
            type="button"
            class="tool"
            aria-label={`${unit} suivant`}
            aria-disabled={back === 0}
            onClick={() => setBack(Math.max(0, back - 1))}
          >
            <Icon name="next" />
          </button>
        </div>
        <BoardList key={JSON.stringify(board)} board={board} pageSize={50} />
      </section>
    </Screen>
  );
}
