// Makes the calls on standard input. "KERNELS" as an argument stands for the page's own networks.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { modules } from "../../frontend/translator/runtime.js";

const [out, name] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(`${out}/${file}.js`));
const near = (path) => new URL(`../../${path}`, import.meta.url);

async function kernels() {
  const { runnerImport } = await import(near("frontend/node_modules/vite/dist/node/index.js"));
  const network = await runnerImport(fileURLToPath(near("frontend/src/engine/network.ts")));
  const loaded = {};
  return (file) => {
    loaded[file] ??= network.module.loadNetworks(
      readFileSync(near(`layers/engine/coinche/bots/weights/${file}`)),
    );
    return loaded[file];
  };
}

for (const [each, loader] of Object.entries((await load("lazy")).default)) {
  modules.set(each, await loader());
}
const module = await load(name);
const calls = JSON.parse(readFileSync(0, "utf8"));
const kernelOf = calls.some((call) => call.includes("KERNELS")) && (await kernels());
const results = calls.map(([called, ...given]) => {
  try {
    return module[called](...given.map((each) => (each === "KERNELS" ? kernelOf : each)));
  } catch (error) {
    return { threw: error.constructor.name, message: error.message };
  }
});
console.log(JSON.stringify(results));
