import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("location", { hash: "" });
const { destinationOf } = await import("./pasted");

const SECRET = "4e92".repeat(12);
const JOIN = { route: { screen: "joinClub", invitation: SECRET } };
const SHORT = "Mon code : 014D2-PF2DB-SQQG0-00000-000001 !";

test.each([
  [`Viens jouer avec « Le café » : https://jeu.example/#/rejoindre/${SECRET}. Bises`, JOIN],
  [`https://l.example/l?u=https%3A%2F%2Fjeu.example%2F%23%2Frejoindre%2F${SECRET}&h=AT0`, JOIN],
  [SECRET, JOIN],
  ["(jeu.example/?x=1#/invitation/2aB9)", { route: { screen: "invitation", payload: "2aB9" } }],
  ["https://jeu.example/regles.html", { page: "/regles.html" }],
  ["Score 1200 https://jeu.example/", { route: { screen: "home" } }],
  [SHORT, { code: SHORT }],
  ["Voici : Coinche1 : 4:abcd", { code: "Voici : Coinche1 : 4:abcd" }],
  ["https://autre.example/regles.html", null],
  ["bonjour", null],
])("%s leads where it should", (text, destination) => {
  expect(destinationOf(text, "jeu.example", ["regles"])).toEqual(destination);
});
