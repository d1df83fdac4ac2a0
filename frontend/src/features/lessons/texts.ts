/** Each lesson's few sentences. Those on bidding follow `text/promises.json`. */

import type { Theme } from "../../lib/themes";

export const LESSONS: Record<Theme, string[]> = {
  opening: [
    "Compte ta main dans chaque couleur : 20 pour le valet ou la belote, 10 pour le 9, 10 par as à côté et 10 par atout dès le quatrième.",
    "Avec trois atouts et 20 en main, ouvre à 80. Avec le valet et le 9, dis au moins 90, puis 100 avec 40 en main et 110 avec 50.",
    "L’as et le 10 ne font pas un atout : ils tombent sous le valet et le 9. Sans ces deux-là, ni longueur ni belote, passe.",
  ],
  supporting: [
    "Norbert a parlé : il a dit ses atouts, dis-lui ce que tu ajoutes. Monte de 20 pour le valet ou la belote, de 10 pour le 9 et de 10 par as à côté.",
    "Soutenir compte surtout quand l’adversaire a pris l’enchère. Pour passer juste au-dessus de lui, ajoute 10 par atout dès le troisième.",
    "Sans rien de tout cela, passe : Norbert te croirait. Ne change sa couleur qu’avec une main nettement plus forte.",
  ],
  competing: [
    "Laisser jouer 80 à l’adversaire, c’est souvent lui laisser la donne. Avec une bonne couleur, interviens.",
    "Juste au-dessus de lui, trois atouts suffisent, avec 30 en main pour 90, 40 pour 100, 50 pour 110.",
    "Plus l’enchère monte, plus la chute coûte : sans le compte, laisse-lui le contrat et défends.",
  ],
  coinche: [
    "La coinche double l’enjeu, dans les deux sens. Elle paie quand le contrat chute près d’une fois sur deux, ou plus.",
    "On coinche sur l’atout du preneur : le valet, le 9 gardé ou une longueur, avec des as pour reprendre la main.",
    "Des as seuls ne suffisent pas, car un preneur long les coupe. Et plus le contrat est bas, plus il te faut de jeu.",
  ],
  trumps: [
    "Ton camp a pris : fais d’abord tomber les atouts de la défense, ou elle coupera tes as.",
    "Pars de l’atout maître. Si c’est Norbert qui l’a, joue un petit atout vers lui.",
    "Compte-les : il y en a huit. Arrête quand la défense n’en a plus, et garde-en un pour le dix de der.",
  ],
  defending: [
    "Encaisse tes as avant que le preneur ne puisse les couper, en commençant par ta couleur la plus courte.",
    "Ne joue pas atout à sa place, et ne pars pas d’un 10 tant que l’as est dehors. Fais-le plutôt couper : cela use ses atouts.",
    "Quand le pli est à Norbert, charge-le. Quand il est perdu, donne le moins possible.",
  ],
  signals: [
    "Ta première défausse parle : un 7, un 8 ou un 9 dans une couleur dit que tu en as l’as. C’est un appel.",
    "Norbert fait de même. Retiens sa première défausse, et joue cette couleur quand tu reprends la main.",
    "N’appelle pas sans l’as : il te croirait, et partirait dans la mauvaise couleur.",
  ],
  ending: [
    "À deux ou trois plis de la fin, tout se compte. Revois les plis : quels atouts restent, et qui n’a plus de quoi ?",
    "Compte les points de chaque camp, et ce qui manque au preneur.",
    "Le dernier pli vaut 10 de plus. L’ordre de tes deux dernières cartes décide souvent du contrat.",
  ],
};
