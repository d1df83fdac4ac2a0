/**
 * How a list that grows for ever is stored: its newest items as plain JSON, which anyone can read,
 * and each older one as a packed line, a fifth of the size. Format 1 had plain items alone.
 */

import type * as v from "valibot";
import { type Reader, readAs } from "../slot";
import { Line, type Packer, sound } from "./packers";

const PLAIN_ITEMS = 50;

export function packedList<T extends object>(
  schema: v.GenericSchema<unknown, T>,
  packer: Packer<T>,
): { read: Reader<T[]>; write(items: T[]): unknown } {
  // Items never change in place, so that each is packed once however often the list is written.
  const lines = new WeakMap<T, string>();
  const readPlain = readAs(schema);

  const pack = (item: T): string => {
    const line = lines.get(item) ?? packer.write(item);
    lines.set(item, line);
    return line;
  };
  const unpack = (text: string): T | undefined => {
    try {
      const line = new Line(text);
      const item = sound(packer.read(line), line.isRead);
      lines.set(item, text);
      return item;
    } catch {
      return undefined;
    }
  };

  return {
    read(stored, format) {
      if (!Array.isArray(stored)) return null;
      const value = stored
        .map((item) => (typeof item === "string" ? unpack(item) : readPlain(item, format)?.value))
        .filter((item) => item !== undefined);
      return { value, whole: value.length === stored.length };
    },
    write: (items) =>
      items.map((item, index) => (index < items.length - PLAIN_ITEMS ? pack(item) : item)),
  };
}
