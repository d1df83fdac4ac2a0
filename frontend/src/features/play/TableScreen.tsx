import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { serverTime } from "../../lib/clock";
import type { Frame } from "../../lib/frames";
import type { GameId } from "../../lib/router";
import { findGame, games, type SavedGame } from "../../storage/games";
import { kindOf } from "../../storage/kinds";
import { settings } from "../../storage/settings";
import type { Panel } from "../../table/controller";
import { TableController } from "../../table/controller";
import { Felt } from "../../table/Felt";
import { useFocusKeeper } from "../../table/focus";
import { TEMPO } from "../../table/pacing";
import { PASSED_OUT, sayTurn, sayWinner } from "../../text/narration";
import { duration } from "../../text/numbers";
import { useTitle } from "../../ui/Screen";
import type { TableAids } from "./aids";
import { Bar } from "./Bar";
import { DealResult } from "./DealResult";
import { handleKey } from "./keys";
import { Notepad } from "./Notepad";
import { Panels } from "./Panels";
import { Trouble } from "./Trouble";

// As in `notepad.css`.
const WIDE = matchMedia("(min-width: 68rem) and (min-height: 600px)");
const isWide = signal(WIDE.matches);
WIDE.onchange = () => {
  isWide.value = WIDE.matches;
};

export function TableScreen({ id, aids }: { id: GameId; aids: TableAids }): JSX.Element {
  const { AidButtons, Hint, TrumpsOut, Guide, RetryNote } = aids;
  const controller = useMemo(() => new TableController(id), [id]);
  const root = useRef<HTMLElement>(null);
  const kind = useMemo(() => kindOf(findGame(games.latest(), id) ?? { bots: "", day: null }), [id]);
  const title = kind.name;
  useTitle(title);
  useFocusKeeper(root);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener("keydown", (event) => handleKey(controller, event), options);
    // Not captured: the control under the click must hear it while it is still disabled.
    root.current?.addEventListener("click", () => controller.skipPause(), options);
    const stop = controller.start();
    return () => {
      listening.abort();
      stop();
    };
  }, [controller]);

  const frame = controller.frame.value;
  const result = controller.result.value;
  const remark = controller.remark.value;
  const flight = controller.flight.value;
  const trouble = controller.trouble.value;
  const canDecide = controller.canDecide.value;
  const isAided = kind.aids === "tools";
  const warning = deadlineWarning(controller.game);
  const open = (panel: Panel): void => {
    controller.panel.value = panel;
  };
  const { speed, largeCards } = settings.value;

  return (
    <>
      <main
        ref={root}
        class="table playing"
        tabIndex={-1}
        data-event={frame?.event.kind}
        data-dealer={frame?.table.dealer}
        data-large={largeCards}
        data-awaits={result ? "reading" : canDecide ? "decision" : undefined}
        style={{ "--tempo": TEMPO[speed] }}
      >
        <Bar title={title} table={frame?.table} onOpen={open}>
          {isAided && <AidButtons controller={controller} />}
        </Bar>
        {isAided && <Hint controller={controller} />}
        {kind.aids === "guide" && <Guide controller={controller} />}
        {trouble ? (
          <Trouble failure={trouble} controller={controller} />
        ) : !frame ? (
          <p class="interlude">On bat les cartes…</p>
        ) : result ? (
          <DealResult
            line={result}
            next={controller.isLastDeal() ? kind.exit.label : "Donne suivante"}
            onShowHands={() => open("hands")}
            onGoOn={() => void controller.goOn()}
          >
            {warning && <p class="warning">{warning}</p>}
            {kind.firstTime && <RetryNote controller={controller} />}
          </DealResult>
        ) : (
          <Felt
            frame={frame}
            canDecide={canDecide}
            advised={controller.advised.value}
            flight={flight}
            status={flight ? "" : (remark?.text ?? status(frame))}
            isUrgent={remark?.isRefusal}
            onSay={(text) => controller.say(text)}
            onMove={(move) => controller.decide(move)}
            onClaim={kind.aids === "guide" ? undefined : () => controller.claim()}
          >
            {isAided && <TrumpsOut controller={controller} />}
          </Felt>
        )}
        {isWide.value && frame && <Notepad table={frame.table} sheet={controller.sheet()} />}
      </main>
      <Panels controller={controller} />
    </>
  );
}

function status({ event, table }: Frame): string {
  if (event.kind === "deal") return "On distribue…";
  if (table.trick.plays.length === 4) return sayWinner(table.trick);
  return !table.bidding && !table.contract ? PASSED_OUT : sayTurn(table);
}

function deadlineWarning(game: SavedGame | undefined): string {
  if (!game?.day || serverTime() < Date.parse(game.day.endsAt)) return "";
  const left = Date.parse(game.day.closesAt) - serverTime();
  return left > 0
    ? `Minuit est passé : il te reste ${duration(left)} pour envoyer ton score.`
    : "Le classement de ce défi est clos, mais il compte pour ta série.";
}
