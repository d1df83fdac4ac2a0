import type { JSX } from "preact";
import { hrefOf } from "../../lib/router";
import { NewGameButton } from "../../starting/NewGameButton";
import type { Panel, TableController } from "../../table/controller";
import { Promises } from "../../table/Promises";
import { SettingsForm } from "../../table/SettingsForm";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { onDemand } from "../../ui/onDemand";
import { FourHands } from "./FourHands";
import { KeysHelp } from "./KeysHelp";
import { AuctionSoFar, LastTrick, Sheet } from "./lookups";

const Rules = onDemand(async () => (await import("./Rules")).Rules);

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
export function Panels({ controller }: { controller: TableController }): JSX.Element | null {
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
