import { expect, test } from "vitest";
import { sayRescue } from "./rescues";

const deal = (move, outcome, score) => ({ steps: [{ move }], line: { count: { outcome }, score } });
const say = (line, real) =>
  sayRescue({ step: 0, move: line.steps[0].move, line }, real).replaceAll("\u00a0", " ");

test("a story says that a contract fails only if it does", () => {
  const real = deal("7C", "made", [65, 80]);
  expect(say(deal("KC", "made", [82, 80]), real)).toBe(
    "Au pli 1, le roi de trèfle au lieu du 7 de trèfle gagnait la donne aux points : 82 à 80 au lieu de 65 à 80.",
  );
  expect(say(deal("KC", "failed", [242, 0]), real)).toContain("faisait chuter le contrat");
});

test("a story names the call that it replaces", () => {
  expect(say(deal("pass", "failed", [242, 0]), deal("90H", "failed", [0, 252]))).toContain(
    "Aux enchères, passer au lieu d’annoncer 90 à cœur gagnait la donne",
  );
});
