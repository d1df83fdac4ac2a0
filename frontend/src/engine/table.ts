/** The table's engine. It loads on demand, and runs on the page's own thread. */

import type { Report } from "../lib/frames";
import { type GameRecord, recordOf } from "../lib/gameRecord";
import { dismiss, notify } from "../lib/notices";
import { asEngineError } from "./failures";

const SLOW_MS = 10_000;
const PATIENCE_MS = 90_000;
const SLOW = "Le jeu met du temps à se charger. Patiente un peu : ta partie est gardée.";

/** Loads all that these bots need. */
export function canPlay(bots: string): Promise<boolean> {
  return load(bots).then(
    () => true,
    () => false,
  );
}

/** Rejects with an `EngineError`. */
export async function askEngine(game: GameRecord): Promise<Report> {
  const timers = [setTimeout(notify, SLOW_MS, SLOW)];
  const givenUp = new Promise<never>((_, reject) => timers.push(setTimeout(reject, PATIENCE_MS)));
  try {
    return (await Promise.race([load(game.bots), givenUp])).reportOn(recordOf(game));
  } catch (error) {
    throw asEngineError(error, game.bots);
  } finally {
    timers.forEach(clearTimeout);
    dismiss(SLOW);
  }
}

async function load(bots: string): Promise<typeof import("./session")> {
  const engine = await import("./session");
  await engine.loadBot(bots);
  return engine;
}
