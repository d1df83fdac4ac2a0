/**
 * A player's data as one piece of text, to paste on another device: `coinche1:LENGTH:BASE64`.
 * The length tells a cut code from a damaged one, and the code from any words that follow it.
 */

import * as v from "valibot";
import { PlayerData } from "./playerData";

const FORMAT = 1;
/** For the text, and for what it unpacks to. Each is more than a full storage gives. */
export const LARGEST_BYTES = 16_000_000;
const LARGEST_UNPACKED = 50_000_000;
/** Deflate swells a thousandfold at most, and a browser unpacks each piece whole. */
const PIECE_BYTES = 1024;

export type CodeProblem = "not_a_code" | "newer" | "cut" | "too_large" | "damaged";

export async function writeCode(data: PlayerData): Promise<string> {
  const packed = new Blob([JSON.stringify(data)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const base64 = btoa(binary).replaceAll("=", "");
  return `coinche${FORMAT}:${base64.length}:${base64}`;
}

export async function readCode(pasted: string): Promise<PlayerData | CodeProblem> {
  if (pasted.length > LARGEST_BYTES) return "too_large";
  // Mail and messages fold long lines, quote them and add invisible characters.
  const text = pasted.replace(/[^A-Za-z0-9+/:]+/g, "");
  const start = /coinche(\d{1,9}):(?:(\d{1,9}):)?/i.exec(text);
  if (!start) return "not_a_code";
  if (Number(start[1]) > FORMAT) return "newer";
  const rest = text.slice(start.index + start[0].length);
  if (!start[2]) return /^\d*$/.test(rest) ? "cut" : "damaged";
  const length = Number(start[2]);
  return rest.length < length ? "cut" : decode(rest.slice(0, length));
}

/** Deflate has a checksum, so an altered code fails here. */
async function decode(base64: string): Promise<PlayerData | CodeProblem> {
  try {
    const reader = piecesOf(atob(base64))
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let json = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      json += piece.value;
      if (json.length > LARGEST_UNPACKED) return "too_large";
    }
    return v.parse(PlayerData, JSON.parse(json), { abortEarly: true });
  } catch {
    return "damaged";
  }
}

function piecesOf(binary: string): ReadableStream<BufferSource> {
  let done = 0;
  return new ReadableStream({
    pull(output) {
      const piece = binary.slice(done, done + PIECE_BYTES);
      done += PIECE_BYTES;
      if (piece) output.enqueue(Uint8Array.from(piece, (character) => character.charCodeAt(0)));
      else output.close();
    },
  });
}
