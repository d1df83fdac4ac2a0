import { dayName } from "./numbers";

/** A challenge goes by its day, and a free game by its level where that is given. */
export function gameName(date: string | null, level = "libre"): string {
  return date ? `Défi du ${dayName(date)}` : `Partie ${level}`;
}
