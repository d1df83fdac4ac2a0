import type { Theme } from "../lib/themes";

export const THEME_NAMES: Record<Theme, string> = {
  opening: "Ouvrir",
  supporting: "Soutenir",
  competing: "Disputer le contrat",
  coinche: "Coincher",
  trumps: "Tirer les atouts",
  defending: "Défendre",
  signals: "Les appels",
  ending: "Compter la fin",
};
