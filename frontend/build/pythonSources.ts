/** Bundles the engine's Python files, unchanged, with the bridge and MicroPython's stand-ins. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:python-sources";
const FOLDERS = {
  "coinche/": "../layers/engine/coinche",
  "bridge/": "python/bridge",
  "": "python/standins",
};

export function pythonSources(root: string): Plugin {
  return {
    name: "python-sources",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const sources: Record<string, string> = {};
      for (const [prefix, folder] of Object.entries(FOLDERS)) {
        const names = readdirSync(resolve(root, folder), { recursive: true, encoding: "utf8" });
        for (const name of names.filter((each) => each.endsWith(".py")).sort()) {
          const file = join(resolve(root, folder), name);
          this.addWatchFile(file);
          sources[prefix + name.replaceAll(sep, "/")] = readFileSync(file, "utf8");
        }
      }
      return `export default ${JSON.stringify(sources)};`;
    },
  };
}
