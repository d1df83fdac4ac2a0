import type { JSX } from "preact";
import { hrefOf, type Route, route } from "./router";
import { BoardsScreen } from "./screens/BoardsScreen";
import { HistoryScreen } from "./screens/HistoryScreen";
import { HomeScreen } from "./screens/HomeScreen";
import { ResultScreen } from "./screens/ResultScreen";
import { SettingsScreen } from "./screens/SettingsScreen";
import { TableScreen } from "./table/TableScreen";
import { Announcer } from "./ui/Announcer";
import { Notices } from "./ui/Notices";

const landing = route.peek();

export function App(): JSX.Element {
  return (
    <div class="app" data-screen={route.value.screen}>
      <Notices />
      <CurrentScreen key={hrefOf(route.value)} at={route.value} />
      <Announcer />
    </div>
  );
}

function CurrentScreen({ at }: { at: Route }): JSX.Element {
  switch (at.screen) {
    case "home":
      return <HomeScreen takesFocus={at !== landing} />;
    case "table":
      return <TableScreen id={at.game} />;
    case "result":
      return <ResultScreen seed={at.seed} />;
    case "boards":
      return <BoardsScreen />;
    case "history":
      return <HistoryScreen />;
    case "settings":
      return <SettingsScreen />;
  }
}
