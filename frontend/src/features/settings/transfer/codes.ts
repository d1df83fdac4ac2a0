/** A code from another device: whose it is, and what taking it does. */

import { ApiError } from "../../../api/client";
import { fetchProfile, type Profile } from "../../../api/player";
import { keysIn } from "../../../lib/shortCode";
import { askToPersist } from "../../../storage/slot";
import { noteClubs } from "../../../sync/clubs";
import { isErased, unsent } from "../../../sync/erasedKey";
import { sendQueued } from "../../../sync/outbox";
import { keepInStep, playerAtRest } from "../../../sync/player";
import { adoptGames, adoptPlayerData, type Choices } from "./merging";
import type { PlayerData } from "./playerData";
import { type CodeProblem, readCode } from "./transferCode";

export type Problem = CodeProblem | "unknown" | "erased";

export interface Offer {
  data: PlayerData;
  /** Its player has erased their data since: only its games can be taken. */
  isErased: boolean;
}

/** Reads a short or a long code. Throws an `ApiError`, for a short one only. */
export async function readOffer(text: string): Promise<Offer | Problem> {
  const data = await readCode(text);
  if (data === "not_a_code") return readShortCode(text);
  if (typeof data === "string") return data;
  // With no answer now, the server is asked again before anything is sent.
  const profile = await fetchProfile(data.player.key).catch(withoutAnswer);
  if (!profile) return { data, isErased: false };
  if (!isErased(profile)) return { data: upToDate(data, profile), isErased: false };
  return { data: { ...data, results: data.results.map(unsent), clubs: [] }, isErased: true };
}

async function readShortCode(text: string): Promise<Offer | Problem> {
  const keys = keysIn(text);
  for (const key of keys) {
    const profile = await fetchProfile(key);
    if (isErased(profile)) return "erased";
    // A mistyped code is a key that nobody has.
    if (profile.mark === null) continue;
    const bare = { player: { key, pseudonym: "", formerKeys: [] }, results: [], games: [] };
    return { data: upToDate({ ...bare, exercises: [] }, profile), isErased: false };
  }
  return keys.length ? "unknown" : "not_a_code";
}

/** A code may be older than a merge or a change of name. */
function upToDate(data: PlayerData, { player_key: key, pseudonym, clubs }: Profile): PlayerData {
  const name = pseudonym === null ? {} : { pseudonym, isRenaming: undefined };
  return { ...data, player: { ...data.player, key, ...name }, clubs };
}

/** This device's own key, if it has another, must have been merged on the server by now. */
export async function acceptOffer({ data, isErased }: Offer, choices: Choices): Promise<void> {
  await playerAtRest();
  (isErased ? adoptGames : adoptPlayerData)(data, choices);
  noteClubs(data.clubs ?? []);
  askToPersist();
  await keepInStep().catch(withoutAnswer);
  void sendQueued();
}

function withoutAnswer(error: unknown): null {
  if (error instanceof ApiError) return null;
  throw error;
}
