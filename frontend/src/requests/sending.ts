/** Why a score is not on the board. */

import type { Fault } from "../api/client";
import { sayFault } from "./faults";

/** By the API's error code. */
const REFUSALS: Record<string, string> = {
  invalid_pseudonym:
    "Ce pseudo est refusé. Il faut 2 à 20 caractères, tous visibles, et rien qui imite un identifiant après un #.",
  already_played: "Tu as déjà envoyé une autre partie pour ce défi : seule la première compte.",
  day_closed: "Le classement de ce défi est clos. Ta partie reste dans ton historique.",
  banned_game:
    "Le responsable du site a retiré cette partie exacte du classement : elle ne peut plus y entrer.",
  wrong_day: "Le serveur ne reconnaît pas les donnes de ce défi.",
};

export function sayRefused(code: string): string {
  const known = Object.hasOwn(REFUSALS, code) ? REFUSALS[code] : undefined;
  return known ?? "Le serveur n’a pas pu rejouer cette partie : elle n’est pas classée.";
}

export function sayHeldUp(fault: Fault): string {
  return `${sayFault(fault)} Ta partie est gardée : elle partira toute seule dès que possible, si le jeu est ouvert.`;
}
