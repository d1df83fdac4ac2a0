import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { anyText, garbled, STORED, spoiled } from "./support";

const api = { ...(await import("../src/api/client")), ...(await import("../src/api/routes")) };
const { dayAt } = await import("../src/lib/dates");
const { serverTime } = await import("../src/lib/clock");
const { sayHeldUp, sayRefused } = await import("../src/requests/sending");

const AN_HOUR_MS = 3_600_000;
const board = { board: "daily", date: "2026-06-15" };
const row = { id: "a", rank: 1, pseudonym: "Zoé", tag: "5c1f", score: 1540, totals: [1020, 480] };
const refusal = { error: { code: "day_closed", message: "closed" } };
const game = { seed: "0".repeat(32), bots: "classique-1", decisions: [], date: null };

const ROUTES = [
  ["daily", api.fetchChallenge, STORED["coinche.today"].value],
  [
    "leaderboard",
    () => api.fetchPage(board, 10, null),
    { entries: [row], players: 1, next_cursor: null },
  ],
  ["standing", () => api.fetchStanding(board, "key"), { entry: row, players: 1 }],
  [
    "scores",
    () => api.sendScore(game, { key: "key", pseudonym: "Zoé" }),
    { score: 1540, best: 1540, rank: 1, players: 1 },
  ],
];

const count = fc.oneof(
  fc.constantFrom("", "0", "-1", "1e99", "Infinity", "9".repeat(400)),
  fc.nat().map(String),
  fc.string(),
);
const headers = fc.record(
  {
    "Retry-After": fc.oneof(
      count,
      fc.date().map((date) => date.toUTCString()),
    ),
    "Cache-Control": count.map((seconds) => `max-age=${seconds}`),
    Age: count,
  },
  { requiredKeys: [] },
);
const status = fc.constantFrom(200, 200, 200, 201, 302, 400, 403, 409, 422, 429, 500, 503, 511);

function answerWith(body: BodyInit, init: ResponseInit): void {
  globalThis.fetch = async () => new Response(body, init);
}

test.each(ROUTES)("any answer to %s gives its shape or an error in words", async (_, ask, good) => {
  answerWith(JSON.stringify(good), {});
  expect(await ask()).toEqual(good);

  const json = fc.oneof(fc.constantFrom(good, refusal), spoiled(good), spoiled(refusal));
  const body = fc.oneof(
    { weight: 4, arbitrary: json.map((value) => JSON.stringify(value)) },
    { weight: 1, arbitrary: fc.oneof(garbled(JSON.stringify(good)), anyText) },
  );
  await fc.assert(
    fc.asyncProperty(body, status, headers, async (body, status, headers) => {
      answerWith(body, { status, headers });
      const outcome = await ask().catch((error) => error);
      expect(dayAt(serverTime())).toMatch(/^\d{4}-\d\d-\d\d$/);
      if (!(outcome instanceof Error)) {
        expect([status < 300, Object.keys(outcome)]).toEqual([true, Object.keys(good)]);
        return;
      }
      expect(outcome).toBeInstanceOf(api.ApiError);
      expect(outcome.retryAfterMs).toBeGreaterThanOrEqual(0);
      expect(outcome.retryAfterMs).toBeLessThanOrEqual(AN_HOUR_MS);
      if (outcome.isFinal) expect([409, 422]).toContain(status);
      expect(sayHeldUp(outcome.fault)).toMatch(/^[A-Z].*gardée/);
      expect(sayRefused(outcome.code)).toMatch(/^[A-Z].*\.$/);
    }),
  );
});

test("Retry-After may be a date", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const later = new Date(serverTime() + 600_000).toUTCString();
  answerWith("", { status: 503, headers: { "Retry-After": later } });
  const { retryAfterMs } = await api.fetchChallenge().catch((error) => error);
  vi.useRealTimers();
  expect(Math.ceil(retryAfterMs / 1000)).toBe(600);
});

test("an answer cut on its way is the network's fault, and not a portal's", async () => {
  answerWith(new ReadableStream({ pull: (output) => output.error(new TypeError("cut")) }), {});
  await expect(api.fetchChallenge()).rejects.toMatchObject({ fault: "offline" });
});

test.each(["constructor", "__proto__"])("the code %s is worded like any unknown one", (code) => {
  expect(sayRefused(code)).toBe(sayRefused("unheard_of"));
});
