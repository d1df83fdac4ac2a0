/** Bundles the engine's Python files with the bridge and MicroPython's stand-ins. */

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import type { Plugin } from "vite";
import { importedBy } from "./pythonImports.ts";
import { withoutProse } from "./withoutProse.ts";
import { withoutTypes } from "./withoutTypes.ts";

const FOLDERS = {
  "coinche/": "../layers/engine/coinche",
  "bridge/": "python/bridge",
  "": "python/standins",
};
/** Kept for programs that import it. No worker does. */
const FIRST_COACH = "coinche/coach/";
const TABLE = "virtual:python-sources";
const STUDY = "virtual:python-sources/study";
const BOTS = "virtual:python-bots";

/** Each file's text, by its path from the import root. */
type Sources = Record<string, string>;

interface Bundles {
  /** The rules and the table's bridge, without any bot. */
  table: Sources;
  /** By id, what each bot adds to `table`. */
  bots: Record<string, Sources>;
  /** Everything, for the analysis worker. */
  study: Sources;
}

export function pythonSources(root: string): Plugin {
  return {
    name: "python-sources",
    resolveId: (id) => ([TABLE, STUDY, BOTS].includes(id) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0virtual:python-")) return null;
      for (const [, file] of pythonFiles(root)) this.addWatchFile(file);
      const { table, bots, study } = pythonBundles(root);
      if (id !== `\0${BOTS}`) {
        return `export default ${JSON.stringify(id === `\0${TABLE}` ? table : study)};`;
      }
      const urls = Object.entries(bots).map(([bot, sources]) => {
        const source = JSON.stringify(sources);
        if (this.environment.mode === "dev") {
          return `"${bot}": "data:,${encodeURIComponent(source)}"`;
        }
        const file = this.emitFile({ type: "asset", name: `${bot}.json`, source });
        return `"${bot}": "/${this.getFileName(file)}"`;
      });
      return `export default { ${urls.join(", ")} };`;
    },
  };
}

export function pythonBundles(root: string): Bundles {
  const study: Sources = Object.fromEntries(
    pythonFiles(root).map(([path, file]) => [
      path,
      narrowed(withoutTypes(withoutProse(readFileSync(file, "utf8")))),
    ]),
  );
  const only = (paths: string[]): Sources =>
    Object.fromEntries(Object.entries(study).filter(([path]) => paths.includes(path)));
  const table = only(importedBy("bridge/calls.py", study));
  const bots: Bundles["bots"] = {};
  for (const [path, text] of Object.entries(study)) {
    const [, name] = /^coinche\/bots\/ids\/(\w+)\.py$/.exec(path) ?? [];
    if (!name || !text.includes("def new_bot(")) continue;
    bots[name.replaceAll("_", "-")] = only(importedBy(path, study).filter((p) => !(p in table)));
  }
  return { table, bots, study };
}

/** One space for each of ruff's four. The bundles' test would see a string that this changed. */
function narrowed(source: string): string {
  return source.replace(/^(?: {4})+/gm, (indent) => " ".repeat(indent.length / 4));
}

/** The newest id of the default level, as the engine's own list has it. */
export function defaultBotId(root: string): string {
  const list = readFileSync(resolve(root, FOLDERS["coinche/"], "bots/__init__.py"), "utf8");
  const level = /^DEFAULT_LEVEL\b.*"(\w+)"/m.exec(list)?.[1];
  const id = new RegExp(`^_NEWEST\\b[^}]*"${level}": "([\\w-]+)"`, "m").exec(list)?.[1];
  if (!id) throw new Error("bots/__init__.py names no newest id for its default level");
  return id;
}

/** Each file's path from the import root, and its path on disk. */
export function pythonFiles(root: string): [string, string][] {
  return Object.entries(FOLDERS).flatMap(([prefix, folder]) =>
    readdirSync(resolve(root, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".py") && !(prefix + name).startsWith(FIRST_COACH))
      .sort()
      .map((name): [string, string] => [
        prefix + name.replaceAll(sep, "/"),
        join(resolve(root, folder), name),
      ]),
  );
}
