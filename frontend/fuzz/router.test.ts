import fc from "fast-check";
import { expect, test } from "vitest";
import { anyText } from "./support";

const { hrefOf, routeOf } = await import("../src/lib/router");

const PATHS = "libre defi resultat duel revue classement club lecons coup gerer 2026-06 3".split(
  " ",
);
const AWKWARD = ["", "%", "%E0%A4", "..", "__proto__", "constructor", "practice", "2026-02-31"];
const part = fc.oneof(fc.constantFrom(...PATHS), fc.constantFrom(...AWKWARD), anyText);

test("any fragment names a screen, whose own address leads back to it", () => {
  fc.assert(
    fc.property(fc.constantFrom("#/", "#", ""), fc.array(part, { maxLength: 6 }), (hash, parts) => {
      const found = routeOf(hash + parts.join("/"));
      expect(routeOf(hrefOf(found))).toEqual(found);
    }),
  );
});

test.each([
  ["#/revue/s/coup/7", { screen: "review", seed: "s", decision: 6 }],
  ["#/revue/s/2", { screen: "review", seed: "s", deal: 1 }],
  ["#/classement/2026-06-15", { screen: "boards", date: "2026-06-15" }],
  ["#/classement/libre/expert/2026-06", { screen: "boards", level: "expert", month: "2026-06" }],
  ["#/club/c/gerer", { screen: "club", club: "c", page: "gerer" }],
  ["#/club/c/2026-06", { screen: "club", club: "c", month: "2026-06" }],
  [
    "#/club/c/2026-06-15/m/3",
    { screen: "club", club: "c", date: "2026-06-15", member: "m", deal: 2 },
  ],
  ["#/lecons/trumps/1", { screen: "lessons", theme: "trumps", problem: 0 }],
  ["#/partage/2aB9/4", { screen: "sharedGame", payload: "2aB9", deal: 3 }],
])("the shared address %s still opens its screen", (address, route) => {
  expect(routeOf(address)).toEqual(route);
  expect(hrefOf(routeOf(address))).toBe(address);
});
