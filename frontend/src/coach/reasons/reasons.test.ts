import { expect, test } from "vitest";
import { EVENTS } from "../../engine/analysis/reasons";
import { OTHERS, OWN } from "../words";
import { sayReason } from ".";
import { sayOdds } from "./odds";

const ADDRESSES_THE_PLAYER = /(^|[^\p{L}])(tu|te|toi|ton|ta|tes|tienne)(?!\p{L})/iu;
const FACTS = { layouts: 80, gain: 30, contract: 100, trump: "S", attacking: true, led: null };
const CLUBS = { trump: "C", trumps: ["9C", "AC", "QC"], side_aces: 1, played: 78, made: 39 };
const OPENING = { promise: ["opening", 80], count: 20, is_kept: true };

const say = (played, better, reason, cast = OWN) =>
  sayReason({ played, better }, reason, "classique-2", cast).replaceAll("\u00a0", " ");

test.each([
  [0, "jamais"],
  [3, "presque jamais"],
  [4, "une fois sur 10"],
  [25, "3 fois sur 10"],
  [42, "une fois sur deux"],
  [77, "presque toujours"],
  [80, "à tous les coups"],
])("%i times in 80 is told as « %s »", (times, told) => {
  expect(sayOdds(times, 80).replaceAll("\u00a0", " ")).toBe(told);
});

test("an ace that is ruffed, and what drawing trumps changes", () => {
  const ruffed = { kind: "ruffed", about: "AH", times: [41, 2], trumps_out: 2, made: [40, 65] };
  expect(say("AH", "JS", { ...FACTS, ...ruffed })).toBe(
    "Il reste deux atouts dehors. Joué tout de suite, ton as de cœur se fait couper une fois sur deux ; " +
      "si tu joues atout, presque jamais. Avec le valet de pique, le contrat passe 8 fois sur 10 au lieu de 5.",
  );
});

test("an ending that can be counted", () => {
  expect(say("KS", "TS", { ...FACTS, kind: "count", points: [94, 100], made: [0, 6] })).toBe(
    "Cela se compte : avec le 10 de pique, ton camp finit à 100 points ; avec le roi de pique, à 94. Il en faut 100.",
  );
});

test("an ending that decides the contract in some layouts", () => {
  const count = { kind: "count", points: [94, 100], cases: 1, layouts: 3, made: [0, 1] };
  expect(say("KS", "TS", { ...FACTS, ...count })).toContain(
    "Le contrat se joue là 3 fois sur 10 : avec le 10 de pique, ton camp finit à 100 points ;",
  );
});

test("in defence, the odds are those of the contract failing", () => {
  expect(say("7D", "AD", { ...FACTS, attacking: false, kind: "odds", made: [56, 32] })).toContain(
    "Avec l’as de carreau, le contrat chute 6 fois sur 10 au lieu de 3.",
  );
});

test("playouts that do not back the expert say so, with their figures", () => {
  expect(say("7D", "AD", { ...FACTS, kind: "odds", gain: -9, made: [56, 48] })).toBe(
    "Avec l’as de carreau, le contrat passe 6 fois sur 10 ; avec le 7 de carreau, 7 fois sur 10. " +
      "Les essais du coach ne confirment pas l’écart : l’expert peut se tromper.",
  );
});

test("a call's reason says what the jack brings, what is promised and how often it makes", () => {
  const diamonds = { trump: "D", trumps: ["JD", "8D", "7D"], side_aces: 2, played: 80, made: 56 };
  const calls = [CLUBS, diamonds].map((holding) => ({ ...holding, ...OPENING }));
  const said = say("80C", "80D", { layouts: 80, gain: 40, kind: "odds", calls });
  expect(said).toContain("À trèfle, tu as le 9, l’as et la dame, avec un as à côté.");
  expect(said).toContain("Le valet de carreau fait un pli sûr et 20 points ; à trèfle, le maître");
  expect(said).toContain("Pour Norbert, 80 à carreau veut dire : « Trois atouts et 20 en main");
  expect(said).toContain(
    "passe une fois sur deux après 80 à trèfle, 7 fois sur 10 après 80 à carreau.",
  );
});

test("a broken promise is set against the hand's count", () => {
  const bid = { ...CLUBS, promise: ["overcall", 50], count: 20, is_kept: false, made: 1 };
  const said = say("110C", "pass", { layouts: 80, gain: 200, kind: "odds", calls: [bid, null] });
  expect(said).toContain("Ta main ne compte que 20. Le contrat ne passe presque jamais après 110");
});

test("someone else's moves are never told as the player's", () => {
  const calls = [{ ...CLUBS, ...OPENING, is_kept: false }, null];
  for (const kind of [...EVENTS, "odds"]) {
    const cause = { kind, ...(kind !== "odds" && { about: "QH", times: [40, 8] }) };
    const card = say("7D", "AD", { ...FACTS, ...cause, made: [8, 40], trumps_out: 1 }, OTHERS);
    const call = say("80C", "pass", { layouts: 80, gain: 9, ...cause, calls }, OTHERS);
    expect(`${card} ${call}`).not.toMatch(ADDRESSES_THE_PLAYER);
  }
});
