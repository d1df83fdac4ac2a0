/** Builds `sw.js` once the site is written, with the list of the files to keep for offline play. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { filesOfBots } from "./engine.ts";

// Not the icons, which only an installation or a link preview needs.
const ALWAYS_KEPT =
  /\.(html|svg|webmanifest)$|^theme\.js$|^assets\/((index|pages)-.*\.css|.*\.png)$/;
/** The privacy page gets the operator's address after the build, so a copy could not tell it is stale. */
const NEVER_KEPT = ["404.html", "confidentialite.html"];
/** With the entries, all the code that playing needs. Review, coach and the rest are kept once used. */
const EVERYDAY = ["everyday", "session", "Rules"];

export function serviceWorker(root: string): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "" }, bundle) {
      const { defaultBot, coachWeights } = await filesOfBots(root);
      const everyday = everydayCode(bundle, defaultBot);
      const names = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .map((name) => name.replaceAll(sep, "/"))
        .sort();
      const isKept = (name: string): boolean => everyday.has(name) || ALWAYS_KEPT.test(name);
      const files = names
        .filter((name) => isKept(name) && !NEVER_KEPT.includes(name))
        .map((name) => ({ url: `/${name}`, revision: revisionOf(dir, name) }));
      const onDemand = names
        .filter((name) => name.startsWith("assets/") && !isKept(name))
        .map((name) => `/${name}`);
      await build({
        configFile: false,
        logLevel: "warn",
        publicDir: false,
        define: {
          PRECACHED: JSON.stringify(files),
          ON_DEMAND: JSON.stringify(onDemand),
          COACH_WEIGHTS: JSON.stringify(
            onDemand.find((url) => url.startsWith(`/assets/${coachWeights}-`)),
          ),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: join(root, "src/app/offline/sw.ts"),
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}

/** The scripts and styles of the entries, the everyday screens and the default bot, with all that they import. */
function everydayCode(bundle: Rolldown.OutputBundle, defaultBot: string[]): Set<string> {
  const names = new Set<string>();
  const add = (name: string): void => {
    const chunk = bundle[name];
    if (names.has(name) || chunk?.type !== "chunk") return;
    names.add(name);
    for (const style of chunk.viteMetadata?.importedCss ?? []) names.add(style);
    chunk.imports.forEach(add);
  };
  for (const chunk of Object.values(bundle)) {
    if (chunk.type !== "chunk") continue;
    const isBot = chunk.moduleIds.some((id) => defaultBot.some((file) => id.endsWith(file)));
    if (isBot || chunk.isEntry || EVERYDAY.includes(chunk.name)) add(chunk.fileName);
  }
  return names;
}

/** A file under assets/ has its hash in its name, and is then taken from the browser's cache. */
function revisionOf(dir: string, name: string): string | null {
  if (name.startsWith("assets/")) return null;
  return createHash("sha256")
    .update(readFileSync(join(dir, name)))
    .digest("hex")
    .slice(0, 16);
}
