import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { warmUp } from "./engine/client";
import { keepUpToDate } from "./offline/updates";
import { route } from "./router";
import { watchOutbox } from "./server/outbox";
import { watchTheDay } from "./server/today";
import { settings } from "./storage/settings";
import { isAnythingUnsaved } from "./storage/slot";

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = settings.value.theme;
  dataset.deck = settings.value.fourColours ? "four-colour" : "two-colour";
});

watchTheDay();
watchOutbox();
render(<App />, document.body);

// Once the first screen is painted, so that these downloads never hold it up.
requestAnimationFrame(() => setTimeout(warmUp));
addEventListener("load", () => {
  const canReload = computed(() => route.value.screen === "home" && !isAnythingUnsaved.value);
  setTimeout(() => void keepUpToDate(canReload), 1000);
});
