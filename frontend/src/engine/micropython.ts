/** Starts MicroPython on a set of source files. */

import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import type { Failure } from "./protocol";

const REFUSALS = ["CoincheError", "IllegalMoveError", "MalformedMoveError"];
/** Only an error's type and text cross from Python. A name that is no id is plain damage. */
const UNKNOWN_BOT_ID = /unknown bot '[a-z]+-\d+'/;

/** Each file's text, by its path from the import root. */
export type Sources = Record<string, string>;

interface Python {
  install(sources: Sources): void;
  functionsOf<Functions>(module: string, names: (keyof Functions)[]): Functions;
}

export async function startPython(sources: Sources): Promise<Python> {
  const python = await loadMicroPython({ url: wasmUrl });
  const install = (files: Sources): void => {
    for (const [path, text] of Object.entries(files)) {
      const file = `/lib/${path}`;
      python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
      python.FS.writeFile(file, text);
    }
  };
  install(sources);
  // Ahead of the frozen modules, some of which share a name with the stand-ins.
  python.runPython("import sys; sys.path.insert(0, '/lib')");
  return {
    install,
    // Each look-up makes a new proxy, so the functions are looked up once.
    functionsOf<Functions>(module: string, names: (keyof Functions)[]): Functions {
      const imported = python.pyimport(module) as Functions;
      return Object.fromEntries(names.map((name) => [name, imported[name]])) as Functions;
    },
  };
}

/** Whether the engine itself refused the input, or the runtime failed. */
export function failureOf(error: unknown): Failure {
  const type = (error as { type?: unknown } | null)?.type;
  if (!REFUSALS.includes(String(type))) return "broken";
  return UNKNOWN_BOT_ID.test(String(error)) ? "newer" : "refused";
}
