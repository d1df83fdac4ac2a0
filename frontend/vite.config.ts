import { defineConfig } from "vite";
import { engine } from "./build/engine.ts";
import { licences } from "./build/licences.ts";
import { serviceWorker } from "./build/serviceWorker.ts";
import { staticPages } from "./build/staticPages.ts";

const root = import.meta.dirname;

/** The rules, and what every bot shares. */
const ENGINE = /src.engine.session|translated.coinche.bots.(knowledge|choice)/;
const GENERATION = /translated.coinche.bots.(?!knowledge|network)(\w+)[/\\](\w+)\.js$/;

/** A table downloads its own generation alone, and its expert only if it plays one. */
function chunkOfBot(id: string): string | null {
  const [, generation, part = ""] = GENERATION.exec(id) ?? [];
  return /expert|inputs|forecast/.test(part) ? null : `${generation}-classique`;
}

export default defineConfig({
  plugins: [engine(root), staticPages(root), licences(root), serviceWorker(root)],
  worker: {
    format: "es",
    rolldownOptions: { output: { codeSplitting: false } },
  },
  build: {
    // The CSP refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Left alone, what `everyday` shares with other screens makes eight more files to fetch.
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"], test: /\.(ts|tsx|m?js)$/ },
            { name: "everyday", test: /src\/app\/everyday\.ts$/ },
            { name: "engine", test: ENGINE },
            { name: chunkOfBot, test: GENERATION },
          ],
        },
      },
    },
    // The first with `color-mix`, `:has()` and `CompressionStream`, which no build can stand in for.
    target: ["chrome111", "firefox121", "safari16.4"],
  },
});
