import { deflateSync } from "node:zlib";
import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
const { readCode, writeCode } = await import("./transferCode");

const transfer = {
  player: { key: "ab".repeat(16), pseudonym: "Zoé 🌾", formerKeys: [] },
  results: [],
  games: [{ seed: "0".repeat(32), bots: "classique-1", decisions: [], day: null, dealsRead: 0 }],
};
const code = await writeCode(transfer);

test.each([
  ["as it is", code],
  ["folded", code.replace(/.{20}/g, "$&\r\n ")],
  ["quoted in a mail", `Voici : \n> ${code.replace(/.{30}/g, "$&\n> ")}`],
  ["capitalised by a phone", `\u200b C${code.slice(1)}\u00a0`],
])("a code reads the same %s", async (_, pasted) => {
  expect(await readCode(pasted)).toEqual(transfer);
});

test("a code cut anywhere is damaged", async () => {
  for (let length = 9; length < code.length; length++) {
    expect(await readCode(code.slice(0, length))).toBe("damaged");
  }
});

test("other text, a later format and a code that swells are each refused", async () => {
  expect(await readCode("bonjour")).toBe("not_a_code");
  expect(await readCode(code.replace("1:", "2:"))).toBe("newer");
  const swollen = deflateSync(JSON.stringify(transfer) + " ".repeat(9_000_000));
  expect(await readCode(`coinche1:${swollen.toString("base64")}`)).toBe("damaged");
});
