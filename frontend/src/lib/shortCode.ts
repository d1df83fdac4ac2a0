/**
 * A player's key as 26 characters of Crockford's base 32, to copy by hand. The two spare bits are
 * zero. They tell most other text from a code, and the server tells a mistyped one.
 */

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH = 26;
const MOST_READINGS = 3;

export function shortCodeOf(key: string): string {
  const digits = BigInt(`0x${key}`).toString(32).padStart(LENGTH, "0");
  const code = [...digits].map((digit) => DIGITS[Number.parseInt(digit, 32)]).join("");
  return code.replace(/(.{5})(?=.{2})/g, "$1-");
}

/** The keys that a text may hold, the likeliest first: the words around a code can pass for groups. */
export function keysIn(text: string): string[] {
  const plain = text.toUpperCase().replaceAll("O", "0").replace(/[IL]/g, "1");
  const whole = plain.split(/[^\p{L}\d-]+/u).map((word) => word.replaceAll("-", ""));
  const groups = plain.split(/[^\p{L}\d]+/u);
  const runs = groups.map((_, start) => runOf(groups.slice(start, start + LENGTH)));
  return [...new Set([...whole, ...runs].flatMap(keyOf))].slice(0, MOST_READINGS);
}

function runOf(groups: string[]): string {
  return groups.reduce((run, group) => (run.length < LENGTH ? run + group : run), "");
}

function keyOf(code: string): string[] {
  const values = [...code.slice(0, LENGTH + 1)].map((digit) => DIGITS.indexOf(digit));
  if (values.length !== LENGTH || values.includes(-1)) return [];
  const number = values.reduce((sum, value) => sum * 32n + BigInt(value), 0n);
  return number >> 128n ? [] : [number.toString(16).padStart(32, "0")];
}
