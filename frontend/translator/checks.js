// A checked build throws wherever Python would raise, or the plain build would mean something else.

export class CheckError extends Error {}

const holding = (test, fault) => (value, other) => {
  if (test(value, other)) return value;
  throw new CheckError(`${fault}: ${JSON.stringify(value)}`);
};

export const asserted = holding(Boolean, "an assertion failed");
export const bound = holding((value) => value !== undefined, "no such variable or item");
export const given = holding((value) => value !== null, "None in a text");
export const found = holding((place) => place >= 0, "no such item");
export const safe = holding(Number.isSafeInteger, "past 53 bits, or divided by 0");
export const small = holding((n) => n >= -(2 ** 31) && n < 2 ** 31, "past 31 bits");
export const places = holding((n) => n >= 0 && n < 32, "a shift too far");
export const sized = holding((items, length) => items.length === length, "cannot be unpacked");
export const bytes = holding((items) => items.every((n) => n >= 0 && n < 256), "not bytes");
export const key = holding((name) => name !== "__proto__", "a key that no object takes");
export const ordered = holding(
  (dict) => !Object.keys(dict).some((name) => /^\d+$/.test(name)),
  "an object lists keys that are numbers first",
);

export const shifted = (n, by) => small(n * 2 ** places(by));
export const item = (whole, at) => bound(Object.hasOwn(whole, at) ? whole[at] : undefined);

export function place(whole, at) {
  if (Array.isArray(whole)) item(whole, at);
  return key(at);
}
