/** Translates the engine's Python into `translated/`, which the page imports as `#engine/`. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";

const ENTRIES = ["frontend.bridge.table", "frontend.bridge.study"];

export function engine(root: string): Plugin {
  return {
    name: "engine",
    config() {
      const command = ["-B", "-m", "frontend.translator", join(root, "translated"), ...ENTRIES];
      execFileSync(process.env.PYTHON ?? "python3", command, {
        cwd: join(root, ".."),
        stdio: "inherit",
      });
    },
  };
}

/** What the offline copy must know of the bots, from the engine's own registry. */
export async function filesOfBots(
  root: string,
): Promise<{ defaultBot: string[]; coachWeights: string }> {
  const load = (name: string) =>
    import(pathToFileURL(join(root, `translated/coinche/${name}.js`)).href);
  const [{ row_of }, { DEFAULT_LEVEL }, { JUDGE }] = await Promise.all(
    ["bots", "bots/registry", "review/judging"].map(load),
  );
  const { code, conventions } = row_of(DEFAULT_LEVEL);
  return {
    defaultBot: [code, conventions].map((name) => `${name.replaceAll(".", "/")}.js`),
    coachWeights: row_of(JUDGE).weights.replace(".bin", ""),
  };
}
