/** Starts MicroPython with the engine's own source files. */

import sources from "virtual:python-sources";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";
import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";

export type RunNetwork = (network: number, sight: string) => string;

/** `python/bridge/calls.py`. */
export interface Bridge {
  weights_for(bots: string): string;
  start(seed: string, bots: string, runNetwork: RunNetwork): void;
  decide(move: string, withFrames: boolean): void;
  move_bot(withFrames: boolean): boolean;
  report(): string;
}

export async function loadBridge(): Promise<Bridge> {
  const python = await loadMicroPython({ url: wasmUrl });
  for (const [path, text] of Object.entries(sources)) {
    const file = `/lib/${path}`;
    python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    python.FS.writeFile(file, text);
  }
  // Ahead of the frozen modules, some of which share a name with the stand-ins.
  python.runPython("import sys; sys.path.insert(0, '/lib')");
  // Each look-up makes a new proxy, so the functions are looked up once.
  const calls = python.pyimport("bridge.calls") as Bridge;
  const { weights_for, start, decide, move_bot, report } = calls;
  return { weights_for, start, decide, move_bot, report };
}

/** Whether the engine itself refused the input, as against a fault of the runtime. */
export function isRefusal(error: unknown): boolean {
  const type = (error as { type?: unknown } | null)?.type;
  return ["CoincheError", "IllegalMoveError", "MalformedMoveError"].includes(String(type));
}
