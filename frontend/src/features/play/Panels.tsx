import type { JSX } from "preact";
import { NewGameButton } from "../../game/NewGameButton";
import type { Panel, TableController } from "../../game/table/controller";
import { hrefOf } from "../../lib/router";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { AuctionSoFar, LastTrick, Sheet } from "./lookups";
import type { TableSlots } from "./slots";

interface Props {
  controller: TableController;
  slots: TableSlots;
}

const TITLES: Record<Panel, string> = {
  menu: "Menu",
  lastTrick: "Dernier pli",
  auction: "Enchères",
  sheet: "Feuille de marque",
  hands: "Les quatre mains",
  rules: "Règles",
  settings: "Réglages",
  keys: "Clavier",
};

/** The dialog over the table. The game waits while it is open. */
export function Panels({
  controller,
  slots: { FourHands, KeysHelp, Promises, Rules, SettingsForm },
}: Props): JSX.Element | null {
  const panel = controller.panel.value;
  if (!panel) return null;
  const frame = controller.frame.value;
  const table = frame?.table;
  const open = (next: Panel | null): void => {
    controller.panel.value = next;
  };
  return (
    <Dialog title={TITLES[panel]} isWide={panel === "rules"} onClose={() => open(null)}>
      {panel === "menu" && <Menu onOpen={open} />}
      {panel === "lastTrick" && <LastTrick table={table} />}
      {panel === "auction" && <AuctionSoFar table={table} />}
      {panel === "auction" && <Promises bots={controller.bots()} table={table} />}
      {panel === "sheet" && <Sheet lines={controller.sheet()} />}
      {panel === "hands" && frame && <FourHands frame={frame} />}
      {panel === "rules" && <Rules />}
      {panel === "settings" && <SettingsForm />}
      {panel === "keys" && <KeysHelp />}
    </Dialog>
  );
}

function Menu({ onOpen }: { onOpen(panel: Panel | null): void }): JSX.Element {
  return (
    <div class="menu">
      <a class="button" href={hrefOf({ screen: "home" })}>
        <Icon name="home" /> Accueil <small>ta partie est gardée</small>
      </a>
      {(["rules", "settings", "keys"] as const).map((panel) => (
        <button key={panel} type="button" class="button" onClick={() => onOpen(panel)}>
          <Icon name={panel} /> {TITLES[panel]}
        </button>
      ))}
      <NewGameButton onBegin={() => onOpen(null)} />
    </div>
  );
}
