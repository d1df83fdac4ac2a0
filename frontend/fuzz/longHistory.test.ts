/** A history of 20,000 games fits the storage and a transfer code, and a full storage loses none. */

import { createHash } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import record from "../../tests/formats/records/expert-2.json";
import { quota, STORED, storage } from "./support";

const { addDays } = await import("../src/lib/dates");
const { notices } = await import("../src/lib/notices");
const { THEMES } = await import("../src/lib/themes");
const { beginGame, forgetGame, games, saveGame } = await import("../src/storage/games");
const { adoptPlayerData } = await import("../src/features/settings/transfer/merging");
const { packPlayerData } = await import("../src/features/settings/transfer/playerData");
const { addResult, results } = await import("../src/storage/results");
const { isAnythingUnsaved, slots } = await import("../src/storage/slot");
const { readCode, writeCode } = await import("../src/features/settings/transfer/transferCode");

const SAFARI_BYTES = 5 * 2 ** 20;

/** A ranked challenge of 97 decisions, where the mean is 75. One in a hundred has a wide name. */
function resultNumber(n: number) {
  const date = addDays("2026-06-01", n);
  const { bots, decisions } = record;
  const seed = createHash("md5").update(String(n)).digest("hex");
  const at = `${date}T10:00:05.123Z`;
  return {
    ...{ seed, bots, decisions, date, finishedAt: `${date}T10:00:00.456Z` },
    ...{ totals: [1040, 347], score: 1693 },
    sending: { state: "ranked", at, score: 1693, best: 1693, rank: 4321, players: 65_432 },
    ...(n % 100 === 0 && { replies: [{ name: "Zoé 🌾", decisions }] }),
  };
}

function playerWith(count: number) {
  const all = Array.from({ length: count }, (_, n) => resultNumber(n));
  const [measured] = STORED["coinche.progress"].value;
  const costs = Object.fromEntries(THEMES.slice(0, 6).map((theme) => [theme, 120]));
  return {
    player: STORED["coinche.player"].value,
    results: all,
    progress: all.map(({ seed }) => ({ ...measured, bidding: 800, seed, costs })),
    ranks: all.map(({ date, score }) => ({ date, score, rank: 4321, players: 65_432 })),
    ...{ games: [], exercises: [], answers: [], clubs: [] },
  };
}

function reload(): void {
  for (const slot of slots) slot.reset();
  for (const slot of slots) slot.latest();
}

beforeEach(() => {
  storage.clear();
  reload();
  quota.bytes = SAFARI_BYTES;
  notices.value = [];
  isAnythingUnsaved.value = false;
});

test("20,000 games, measured and ranked, go through a code and fit Safari's storage", async () => {
  const data = playerWith(20_000);
  adoptPlayerData(await readCode(await writeCode(data)));
  expect(notices.value).toEqual([]);
  reload();
  const kept = packPlayerData();
  for (const name of ["results", "progress", "ranks"]) {
    expect(JSON.stringify(kept[name]).length).toBe(JSON.stringify(data[name]).length);
    expect(kept[name].slice(0, 200)).toEqual(data[name].slice(0, 200));
  }
});

test("a storage that format 1 has filled makes room as it opens", () => {
  const history = playerWith(200).results;
  storage.set(results.key, JSON.stringify({ format: 1, value: history }));
  quota.bytes = quota.used();
  reload();
  expect(quota.used()).toBeLessThan(quota.bytes / 2);
  beginGame(record);
  addResult(resultNumber(200));
  reload();
  expect(results.value).toEqual([...history, resultNumber(200)]);
  expect(notices.value).toEqual([]);
});

const finished = { seed: resultNumber(1).seed, bots: record.bots, decisions: record.decisions };

function finishInFullStorage(): void {
  saveGame({ ...finished, day: null, dealsRead: 9 });
  quota.bytes = quota.used();
  addResult(resultNumber(1));
  forgetGame(null);
}

test("a finished game stays stored until its result is, whatever is played next", () => {
  finishInFullStorage();
  beginGame({ ...record, decisions: [] });
  expect(notices.value.join()).toContain("refuse d’enregistrer");
  reload();
  expect(games.value).toMatchObject([finished]);
});

test("a result that found no room is stored as soon as there is some", () => {
  finishInFullStorage();
  quota.bytes = SAFARI_BYTES;
  beginGame({ ...record, decisions: [] });
  reload();
  expect([results.value, games.value]).toMatchObject([[finished], [{ seed: record.seed }]]);
});

test("a finished game comes back if another tab writes over its unsaved result", () => {
  finishInFullStorage();
  storage.set(results.key, JSON.stringify({ format: 2, value: [] }));
  quota.bytes = SAFARI_BYTES;
  forgetGame("lesson");
  reload();
  expect(games.value).toMatchObject([finished]);
});

test("taking a code looks at each game a fixed number of times", () => {
  const looksFor = (count: number): number => {
    storage.clear();
    reload();
    const data = playerWith(count);
    adoptPlayerData(data);
    return itemsLoopedOver(() => adoptPlayerData(data));
  };
  expect(looksFor(2000)).toBeLessThan(4.5 * looksFor(500));
});

/** How many items the arrays' own loops are asked to go through. */
function itemsLoopedOver(work: () => void): number {
  let count = 0;
  const loops = ["filter", "find", "flatMap", "map", "some", "every", "includes"];
  const originals = Object.fromEntries(loops.map((name) => [name, Array.prototype[name]]));
  for (const name of loops) {
    Array.prototype[name] = function (...given) {
      count += this.length;
      return originals[name].apply(this, given);
    };
  }
  try {
    work();
  } finally {
    for (const name of loops) Array.prototype[name] = originals[name];
  }
  return count;
}
