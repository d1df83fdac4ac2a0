/**
 * Writes `/licences.txt`, the notices of the libraries that the site ships. Vite's `build.license`
 * would miss those of the worker and of the service worker, which are built apart.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

export function licences(root: string): Plugin {
  const read = (path: string): string => readFileSync(join(root, path), "utf8");
  const licenceOf = (name: string): string => {
    const folder = join("node_modules", name);
    const own = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
    if (!own) throw new Error(`${name} has no licence file`);
    return read(join(folder, own)).trim();
  };
  return {
    name: "licences",
    generateBundle() {
      // A set is iterated through what is added to it, and so through every level.
      const shipped = new Set(Object.keys(JSON.parse(read("package.json")).dependencies));
      const notices: string[] = [];
      for (const name of shipped) {
        const { version, dependencies } = JSON.parse(read(`node_modules/${name}/package.json`));
        for (const needed of Object.keys(dependencies ?? {})) shipped.add(needed);
        notices.push(`== ${name} ${version} ==\n\n${licenceOf(name)}\n`);
      }
      this.emitFile({ type: "asset", fileName: "licences.txt", source: notices.join("\n\n") });
    },
  };
}
