/** Builds `sw.js` once the site is written, with the list of the files to keep for offline play. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build, type Plugin } from "vite";

// Not the icons, which only an installation or a link preview needs, nor the expert's weights.
const KEPT = /\.(html|js|css|wasm|svg|webmanifest)$|^assets\/.*\.png$/;

export function serviceWorker(root: string): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .map((name) => name.replaceAll(sep, "/"))
        .filter((name) => KEPT.test(name) && name !== "404.html")
        .sort()
        .map((name) => ({ url: `/${name}`, revision: revisionOf(dir, name) }));
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: { PRECACHED: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: join(root, "src/offline/sw.ts"),
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}

/** A file under assets/ has its hash in its name, and is then taken from the browser's cache. */
function revisionOf(dir: string, name: string): string | null {
  if (name.startsWith("assets/")) return null;
  return createHash("sha256")
    .update(readFileSync(join(dir, name)))
    .digest("hex")
    .slice(0, 16);
}
