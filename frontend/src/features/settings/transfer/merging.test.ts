import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { continues } from "../../../lib/gameRecord";
import type { SavedGame } from "../../../storage/games";
import type { Result } from "../../../storage/results";
import type { PlayerData } from "./playerData";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("navigator", {});
const { adoptPlayerData, clashesWith } = await import("./merging");
const { packPlayerData } = await import("./playerData");
const { clearStorage } = await import("../../../storage/slot");

const record = (seed: number, moves: string) => ({
  seed: String(seed).repeat(32),
  bots: "classique-1",
  decisions: [...moves],
});
const begun = (seed: number, moves: string, isPractice = false): SavedGame => ({
  ...record(seed, moves),
  day: null,
  dealsRead: 0,
  ...(isPractice && { mode: { kind: "practice", isAided: false } }),
});
const finished = (seed: number, moves: string): Result => ({
  ...record(seed, moves),
  date: null,
  finishedAt: "2026-06-15T10:00:00Z",
  totals: [1000, 0],
  score: 2000,
  sending: { state: "unsent" },
});
const data = (results: Result[], games: SavedGame[] = [], pseudonym = "Zoé"): PlayerData => ({
  player: { key: (pseudonym ? "a" : "b").repeat(32), pseudonym, formerKeys: [] },
  results,
  games,
  exercises: [],
});

beforeEach(clearStorage);

test("a game goes only for its own sequel, or after a question about it", () => {
  const moves = (least: number, most: number) =>
    fc.string({ unit: fc.constantFrom("a", "b"), minLength: least, maxLength: most });
  const device = fc
    .tuple(
      fc.shuffledSubarray([1, 2, 3, 4], { minLength: 3 }),
      moves(3, 3),
      moves(0, 2),
      moves(0, 2),
    )
    .map(([[a = 0, b = 0, c = 0], whole, free, practice]) =>
      data([finished(a, whole)], [begun(b, free), begun(c, practice, true)]),
    );
  const losesNothing = fc.property(device, device, (ours, theirs) => {
    clearStorage();
    adoptPlayerData(ours);
    const asked = clashesWith(theirs).flatMap((clash) => [clash.ours, clash.theirs]);
    adoptPlayerData(theirs);
    const { results, games } = packPlayerData();
    for (const game of [ours, theirs].flatMap((side) => [...side.results, ...side.games])) {
      expect([...results, ...games, ...asked].some((each) => continues(each, game))).toBe(true);
    }
  });
  fc.assert(losesNothing, { seed: 1, numRuns: 200 });
}, 60_000);

test("a queued score and each device's face-à-face outlast the merge", () => {
  const reply = (name: string) => ({ name, decisions: ["pass"] });
  const queued: Result = { ...finished(1, "ab"), sending: { state: "queued" } };
  adoptPlayerData(data([{ ...finished(1, "ab"), replies: [reply("Jo")] }]));
  adoptPlayerData(data([{ ...queued, replies: [reply("Jo"), reply("Luc")] }]));
  expect(packPlayerData().results).toEqual([{ ...queued, replies: [reply("Jo"), reply("Luc")] }]);
});

test("a code with no pseudonym leaves the device's own", () => {
  adoptPlayerData(data([]));
  adoptPlayerData(data([], [], ""));
  const player = { key: "b".repeat(32), pseudonym: "Zoé", formerKeys: [] };
  expect(packPlayerData().player).toEqual(player);
});
