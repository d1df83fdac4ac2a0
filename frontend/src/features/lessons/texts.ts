/** Each lesson in words. A rule has the name of the function that applies it, in `scripts/problems/`. */

import type { Theme } from "../../lib/themes";

interface Lesson {
  opening: string;
  rules: Record<string, string>;
  closing: string;
}

export const LESSONS: Record<Theme, Lesson> = {
  opening: {
    opening:
      "Compte ta main dans chaque couleur d’au moins trois cartes : 20 pour le valet, 20 pour la belote, 10 pour le 9, 10 par as à côté et 10 par atout dès le quatrième. Garde celle qui compte le plus.",
    rules: {
      open_high: "Avec le valet, le 9 et un troisième atout, annonce 90, ou 100 dès 40 en main.",
      open_at_80: "Sans valet-9, ouvre à 80 avec 30 en main si tu as le valet, 40 sinon.",
      too_weak_to_open:
        "Sans trois atouts, ou avec moins de 30 en main (40 sans le valet), passe : l’as et le 10 ne font pas un atout.",
    },
    closing:
      "Tu sais ouvrir. Les robots se contentent parfois de moins : ce qu’une annonce promet est un minimum, pas un conseil.",
  },
  supporting: {
    opening:
      "Norbert a parlé : dis-lui ce que tu ajoutes dans sa couleur. Compte 20 pour le valet, 20 pour la belote, 10 pour le 9 et, si tu as un atout, 10 par as à côté.",
    rules: {
      raise_partner:
        "Si Norbert tient l’enchère, ajoute ton compte à son annonce, mais 10 au plus avec un seul atout.",
      fight_for_partner:
        "Si l’adversaire l’a prise, compte aussi 10 par atout dès le troisième, et passe juste au-dessus si l’annonce de Norbert plus ton compte y suffit.",
      nothing_for_partner: "Sans le compte qu’il faut, passe : Norbert te croirait.",
    },
    closing: "Tu sais soutenir : à deux, vous annoncez ce qu’aucune main ne vaut seule.",
  },
  competing: {
    opening:
      "L’adversaire a pris, et Norbert n’a rien annoncé. Compte ta meilleure couleur d’au moins trois cartes, hors la leur, comme pour ouvrir.",
    rules: {
      overcall:
        "Interviens juste au-dessus si 60 plus ton compte y suffit : 30 en main pour 90, 40 pour 100, 50 pour 110.",
      too_weak_to_overcall:
        "Sans trois atouts et le compte, laisse-leur le contrat et défends : une chute coûte plus cher.",
    },
    closing: "Tu sais disputer un contrat, et aussi le laisser filer quand ta main ne suit pas.",
  },
  coinche: {
    opening:
      "La coinche double l’enjeu, dans les deux sens. Compte ta main dans leur couleur : 20 pour le valet, 20 pour la belote, 10 pour le 9, 10 par as à côté et 10 par atout dès le troisième.",
    rules: {
      coinche_on_count:
        "Coinche avec trois atouts au moins, si leur contrat plus ton compte atteint 150.",
      too_low_to_coinche:
        "Si leur contrat plus ton compte reste sous 150, ne coinche pas, même avec trois atouts.",
      no_trumps_to_coinche:
        "Avec moins de trois atouts, ne coinche pas : un preneur long coupe tes as.",
    },
    closing: "Tu sais coincher : plus leur contrat est haut, moins il te faut de jeu.",
  },
  trumps: {
    opening:
      "Ton camp a pris, et tu as la main. Il y a huit atouts : compte ceux qui sont tombés, et retiens qui n’en a plus.",
    rules: {
      draw_with_the_master:
        "Tant que la défense peut avoir de l’atout, pars de ton atout maître, ou elle coupera tes as.",
      small_trump_to_partner:
        "Sans l’atout maître, joue ton plus petit atout vers Norbert s’il a parlé dans la couleur.",
      stop_drawing:
        "Quand la défense n’a plus d’atout, garde les tiens et joue ta carte maîtresse à côté.",
    },
    closing: "Tu sais tirer atout, et surtout t’arrêter à temps.",
  },
  defending: {
    opening: "Ils ont pris. La défense fait peu de plis : chacun doit rapporter le plus possible.",
    rules: {
      cash_aces:
        "En main, encaisse un as avant qu’on ne le coupe : celui de ta couleur la plus courte, sauf coupe connue.",
      load_partner:
        "En dernier sur un pli de Norbert, charge : mets ta carte la plus chère hors atout, sauf un as dont le 10 est encore dehors.",
      give_least:
        "Quand le pli est à eux, que Norbert a joué et que tu ne peux pas prendre, mets ta carte la moins chère.",
    },
    closing: "Tu sais défendre : un contrat chute souvent de quelques points.",
  },
  signals: {
    opening:
      "Sur un pli du partenaire, la première défausse parle : un 7, un 8 ou un 9 promet l’as de la couleur. C’est un appel. N’en fais pas sans l’as.",
    rules: {
      call_with_ace:
        "À ta première défausse sur un pli de Norbert, jette ta plus petite carte dans la couleur de ton as.",
      answer_the_call:
        "Quand Norbert a appelé, joue ta plus petite carte de sa couleur dès que tu as la main.",
    },
    closing:
      "Tu sais parler avec tes cartes. Regarde chaque première défausse, la sienne comme la tienne.",
  },
  ending: {
    opening:
      "À trois plis de la fin, tout se compte. Revois les plis : quelles cartes restent, et qui n’a plus de quoi ?",
    rules: {
      sure_tricks: "Si toutes tes cartes sont maîtresses, tire atout d’abord : rien ne sera coupé.",
      trump_for_last_trick:
        "Avec un atout et une autre carte, quand l’adversaire n’a plus d’atout, joue l’autre d’abord : le dernier pli vaut 10 de plus.",
      count_the_contract:
        "En dernier, compte les points : si une carte règle à coup sûr le sort du contrat pour ton camp, joue-la.",
      try_both_cards:
        "À deux plis de la fin, essaie tes deux cartes contre celles qui restent : joue celle qui ne fait jamais moins bien.",
    },
    closing: "Tu sais finir une donne. En partie, commence à compter dès le premier pli.",
  },
};
