/** Downloads what a bot needs, and nothing of any other. The engine itself waits for nothing. */

import { row_of } from "#engine/coinche/bots.js";
import loaders from "#engine/lazy.js";
import { modules } from "#runtime";
import type { Kernel } from "./network";

const WEIGHTS = import.meta.glob<string>("../../../layers/engine/coinche/bots/weights/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});

const kernels = new Map<string, Kernel>();
const downloads = new Map<string, Promise<void>>();

export function kernelOf(weights: string): Kernel | undefined {
  return kernels.get(weights);
}

export async function loadBot(bots: string): Promise<void> {
  const { code, conventions, weights } = row_of(bots);
  await Promise.all([loadModule(code), loadModule(conventions), weights && loadWeights(weights)]);
}

async function loadModule(name: string): Promise<void> {
  modules.set(name, await loaders[name]?.());
}

/** A failure is not remembered. */
function loadWeights(file: string): Promise<void> {
  const download = async (): Promise<void> => {
    const url = Object.entries(WEIGHTS).find(([path]) => path.endsWith(`/${file}`))?.[1] ?? file;
    const [response, { loadNetworks }] = await Promise.all([fetch(url), import("./network")]);
    kernels.set(file, loadNetworks(new Uint8Array(await response.arrayBuffer())));
  };
  const found = downloads.get(file) ?? download();
  downloads.set(file, found);
  found.catch(() => downloads.delete(file));
  return found;
}
