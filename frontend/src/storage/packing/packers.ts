/**
 * Writes values as short lines of ASCII, and reads them back exactly. A line has no field names and
 * no separators: its packer knows what comes next. Reading a damaged line throws.
 */

export interface Packer<T> {
  write(value: T): string;
  read(line: Line): T;
}

/** Printable ASCII, less the two characters that JSON would escape. */
const DIGITS =
  " !#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~";
const VALUES = Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

export class Line {
  private at = 0;

  constructor(private readonly text: string) {}

  get isRead(): boolean {
    return this.at === this.text.length;
  }

  digit(): number {
    const value = VALUES[this.text.charCodeAt(this.at++)] ?? -1;
    return sound(value, value >= 0);
  }
}

export function sound<T>(value: T, isSound: boolean): T {
  if (!isSound) throw new RangeError("Damaged line");
  return value;
}

/** A digit of the upper half says that another follows. */
const HALF = 46;

export const whole: Packer<number> = {
  write: (value) =>
    value < HALF
      ? DIGITS.charAt(value)
      : DIGITS.charAt(HALF + (value % HALF)) + whole.write(Math.floor(value / HALF)),
  read(line) {
    const digit = line.digit();
    const value = digit < HALF ? digit : digit - HALF + HALF * whole.read(line);
    return sound(value, Number.isSafeInteger(value));
  },
};

/** Packs a value as another. */
export function via<T, U>(
  packer: Packer<U>,
  to: (value: T) => U,
  from: (value: U) => T,
): Packer<T> {
  return { write: (value) => packer.write(to(value)), read: (line) => from(packer.read(line)) };
}

export const flag: Packer<boolean> = via(whole, Number, Boolean);

export function list<T>(item: Packer<T>): Packer<T[]> {
  return {
    write: (items) => whole.write(items.length) + items.map(item.write).join(""),
    read(line) {
      const items: T[] = [];
      for (let left = whole.read(line); left > 0; left--) items.push(item.read(line));
      return items;
    },
  };
}

export function pair<A, B>(first: Packer<A>, second: Packer<B>): Packer<[A, B]> {
  return {
    write: ([a, b]) => first.write(a) + second.write(b),
    read: (line) => [first.read(line), second.read(line)],
  };
}

export const text: Packer<string> = via(
  list(whole),
  (value) => value.split("").map((character) => character.charCodeAt(0)),
  (codes) => codes.map((code) => String.fromCharCode(code)).join(""),
);

/** One character for each of up to 92 usual words. Any other is spelt out. */
export function word(usual: readonly string[]): Packer<string> {
  const digits = new Map(usual.map((each, index) => [each, DIGITS.charAt(index + 1)]));
  return {
    write: (value) => digits.get(value) ?? DIGITS.charAt(0) + text.write(value),
    read(line) {
      const digit = line.digit();
      return digit ? sound(usual[digit - 1] as string, digit <= usual.length) : text.read(line);
    },
  };
}

/** A value, or else `absent`. */
export function or<A extends null | undefined, T>(absent: A, packer: Packer<T>): Packer<T | A> {
  return {
    write: (value) =>
      flag.write(value !== absent) + (value === absent ? "" : packer.write(value as T)),
    read: (line) => (flag.read(line) ? packer.read(line) : absent),
  };
}

/** The type asks for a packer for every field, so that none can be dropped in silence. */
type Fields<T> = { [Name in keyof Required<T>]: Packer<T[Name]> };

export function fields<T>(packers: Fields<T>): Packer<T> {
  const names = Object.keys(packers) as (keyof T)[];
  return {
    write: (value) => names.map((name) => packers[name].write(value[name])).join(""),
    read(line) {
      const value = {} as T;
      for (const name of names) {
        const field = packers[name].read(line);
        if (field !== undefined) value[name] = field;
      }
      return value;
    },
  };
}

/** One of several kinds of object, told apart by their field `tag`. */
export function variant<Tag extends string, T extends Record<Tag, string>>(
  tag: Tag,
  kinds: { [Kind in T[Tag]]: Fields<Omit<Extract<T, Record<Tag, Kind>>, Tag>> },
): Packer<T> {
  const names = Object.keys(kinds);
  const packers = Object.values(kinds).map((each) => fields(each as Fields<object>));
  const packerAt = (index: number): Packer<object> =>
    sound(packers[index] as Packer<object>, index < packers.length);
  return {
    write(value) {
      const index = names.indexOf(value[tag]);
      return whole.write(index) + packerAt(index).write(value);
    },
    read(line) {
      const index = whole.read(line);
      return Object.assign({ [tag]: names[index] }, packerAt(index).read(line)) as T;
    },
  };
}

const BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** Thirty-two hexadecimal digits in twenty characters: five for each eight. */
export const hex: Packer<string> = {
  write(value) {
    let written = "";
    for (let at = 0; at < 32; at += 8) {
      const part = Number.parseInt(value.slice(at, at + 8), 16);
      for (let power = 4; power >= 0; power--) {
        written += DIGITS.charAt(Math.floor(part / DIGITS.length ** power) % DIGITS.length);
      }
    }
    return written;
  },
  read(line) {
    const bytes = [];
    while (bytes.length < 16) {
      let part = 0;
      for (let left = 5; left > 0; left--) part = part * DIGITS.length + line.digit();
      sound(part, part < 2 ** 32);
      for (let shift = 24; shift >= 0; shift -= 8) bytes.push(BYTES[(part >>> shift) & 255]);
    }
    return bytes.join("");
  },
};
