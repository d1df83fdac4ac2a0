/** A player's identity and games as one piece of text, to paste on another device. */

import * as v from "valibot";
import { SavedGame } from "./games";
import { Player } from "./player";
import { Result } from "./results";

const FORMAT = 1;
const LARGEST_BYTES = 8_000_000;

const Transfer = v.object({
  player: Player,
  results: v.array(Result),
  games: v.array(SavedGame),
});
export type Transfer = v.InferOutput<typeof Transfer>;

export type CodeProblem = "not_a_code" | "newer" | "damaged";

export async function writeCode(transfer: Transfer): Promise<string> {
  const packed = new Blob([JSON.stringify(transfer)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `coinche${FORMAT}:${base64.replaceAll("=", "")}`;
}

export async function readCode(pasted: string): Promise<Transfer | CodeProblem> {
  // Mail and messages fold long lines, quote them and add invisible characters.
  const parts = /coinche(\d+):([A-Za-z0-9+/]*)/i.exec(pasted.replace(/[\s>\p{Cf}]/gu, ""));
  if (!parts) return "not_a_code";
  if (Number(parts[1]) > FORMAT) return "newer";
  try {
    const bytes = Uint8Array.from(atob(parts[2] ?? ""), (character) => character.charCodeAt(0));
    return v.parse(Transfer, await new Response(unpack(bytes)).json());
  } catch {
    return "damaged";
  }
}

/** The format has a checksum, so a cut or altered code fails here. */
function unpack(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_BYTES) throw new RangeError("the code unpacks to too much");
      output.enqueue(chunk);
    },
  });
  return new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(capped);
}
