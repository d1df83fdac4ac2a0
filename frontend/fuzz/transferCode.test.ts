import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyText, garbled, STORED, spoiled, storage } from "./support";

const { adoptPlayerData } = await import("../src/features/settings/transfer/merging");
const { PlayerData, packPlayerData } = await import("../src/features/settings/transfer/playerData");
const { readCode, writeCode } = await import("../src/features/settings/transfer/transferCode");

const playerData = Object.fromEntries(
  Object.keys(PlayerData.entries).map((name) => [name, STORED[`coinche.${name}`].value]),
);
const code = await writeCode(playerData);

function codeOf(content: string | Buffer): string {
  const base64 = deflateSync(content).toString("base64").replaceAll("=", "");
  return `coinche1:${base64.length}:${base64}`;
}

test.each([
  ["as it is", code],
  ["folded", code.replace(/.{20}/g, "$&\r\n ")],
  ["quoted in a mail", `Voici : \n> ${code.replace(/.{30}/g, "$&\n> ")}`],
  ["between quotation marks", `«\u00a0${code}\u00a0»`],
  ["followed by a greeting", `${code}\nBisous`],
  ["capitalised and spaced by a phone", `\u200b C${code.slice(1).replaceAll(":", "\u202f: ")}`],
])("a code reads the same %s", async (_, pasted) => {
  expect(await readCode(pasted)).toEqual(playerData);
});

test("spaces, line breaks, quotes and invisible characters change nothing, anywhere", () => {
  const litter = fc.constantFrom(..." \t\r\n\"'`«»“”>\u00a0\u00ad\u200b\u200d\u200e\u2060\ufeff");
  const insertions = fc.array(fc.tuple(fc.oneof(fc.nat(16), fc.nat(code.length)), litter));
  return fc.assert(
    fc.asyncProperty(insertions, async (list) => {
      const pasted = list.reduce((text, [at, c]) => text.slice(0, at) + c + text.slice(at), code);
      expect(await readCode(pasted)).toEqual(playerData);
    }),
  );
});

test("a code cut anywhere after its name is called cut", async () => {
  for (let length = "coinche1:".length; length < code.length; length++) {
    expect(await readCode(code.slice(0, length))).toBe("cut");
  }
});

test.each([
  ["other text", "bonjour", "not_a_code"],
  ["a later format", code.replace("1:", "2:"), "newer"],
  ["a later format of another shape", "coinche2:abc", "newer"],
  ["changed letters", `${code.slice(0, 99)}AAAAAAAA${code.slice(107)}`, "damaged"],
  ["other content", codeOf("[1]"), "damaged"],
  ["deep nesting", codeOf("[".repeat(1e5) + "]".repeat(1e5)), "damaged"],
  ["too much text", code.padEnd(17e6, "A"), "too_large"],
  ["a code that swells", codeOf(Buffer.alloc(6e7, " ")), "too_large"],
])("%s is refused with its cause", async (_, pasted, problem) => {
  expect(await readCode(pasted)).toBe(problem);
});

test("a garbled code gives the same playerData or a problem, never others", () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(garbled(code), anyText), async (pasted) => {
      const read = await readCode(pasted);
      if (typeof read !== "string") expect(read).toEqual(playerData);
    }),
  ));

test("whatever a code brings can be adopted, and carried on whole", () =>
  fc.assert(
    fc.asyncProperty(spoiled(playerData), async (content) => {
      const read = await readCode(codeOf(JSON.stringify(content)));
      if (typeof read === "string") return void expect(read).toBe("damaged");
      storage.clear();
      adoptPlayerData(read);
      const adopted = JSON.stringify(packPlayerData());
      adoptPlayerData(read);
      expect(await readCode(await writeCode(packPlayerData()))).toEqual(JSON.parse(adopted));
    }),
  ));
