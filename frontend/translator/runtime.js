// What translated Python calls. Lists and tuples are arrays, dicts plain objects, and None is null.

import { sha256 as hash } from "@noble/hashes/sha2.js";

export * from "./checks.js";

export const mod = (a, b) => a - b * Math.floor(a / b);
export const filled = (items) => (items?.length ? items : null);
export const isKey = (key, dict) => Object.hasOwn(dict, key);
export const get = (dict, key, otherwise) => (Object.hasOwn(dict, key) ? dict[key] : otherwise);
export const isAmong = (item, items) => items.some((each) => equal(each, item));
export const join = (separator, parts) => parts.join(separator);
export const enumerate = (items) => items.map((item, place) => [place, item]);
export const sum = (items) => items.reduce((total, item) => total + item, 0);
export const count = (items, item) => items.reduce((total, each) => total + (each === item), 0);
export const named = (f, name) => Object.assign(f, { __name__: name });
export const encode = (text) => [...new TextEncoder().encode(text)];
export const sha256 = (bytes) => [...hash(Uint8Array.from(bytes))];
export const min = (items, key) => extreme(items, key, -1);
export const max = (items, key) => extreme(items, key, 1);

export function equal(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b))
    return a === b || (isNumber(a) && isNumber(b) && +a === +b);
  return a.length === b.length && a.every((item, place) => equal(item, b[place]));
}

const isNumber = (value) => typeof value === "number" || typeof value === "boolean";

export function compare(a, b) {
  if (typeof a !== "object") return a < b ? -1 : a > b ? 1 : 0;
  for (let place = 0; place < a.length && place < b.length; place++) {
    const order = compare(a[place], b[place]);
    if (order) return order;
  }
  return a.length - b.length;
}

/** Of equals, the first. */
function extreme(items, key, sign) {
  if (!items.length) throw new Error("min or max of nothing");
  let best = items[0];
  let worth = key ? key(best) : best;
  for (let place = 1; place < items.length; place++) {
    const other = key ? key(items[place]) : items[place];
    if (compare(other, worth) * sign <= 0) continue;
    best = items[place];
    worth = other;
  }
  return best;
}

/** Equals keep their order, even in reverse. */
export function sorted(items, key, reverse) {
  const keyed = items.map((item) => [key ? key(item) : item, item]);
  keyed.sort((a, b) => (reverse ? compare(b[0], a[0]) : compare(a[0], b[0])));
  return keyed.map((pair) => pair[1]);
}

export function range(start, stop, step = 1) {
  if (stop === undefined) return range(0, start);
  if (!step) throw new Error("a range's step is 0");
  const all = [];
  for (let each = start; step > 0 ? each < stop : each > stop; each += step) all.push(each);
  return all;
}

export function repeat(items, times) {
  const all = [];
  for (let done = 0; done < times; done++) for (const item of items) all.push(item);
  return all;
}

export function zip(...all) {
  if (all.some(({ length }) => length !== all[0].length)) throw new Error("zip of two lengths");
  return all[0].map((_, place) => all.map((items) => items[place]));
}

/** The base of a class with `__call__`: its instances are functions. */
export class Callable {
  constructor() {
    const self = (...given) => self.__call__(...given);
    // biome-ignore lint/correctness/noConstructorReturn: only a function can be called
    return Object.setPrototypeOf(self, new.target.prototype);
  }
}

/** What `import_module` finds. The host loads each from `lazy.js` before it is needed. */
export const modules = new Map();

export function importModule(name) {
  if (!modules.has(name)) throw new Error(`${name} has not been loaded`);
  return modules.get(name);
}

/** `coinche.quoting.quoted`, for a text. */
export function quoted(text) {
  const all = [...text];
  const escaped = (c) => `\\u${c.codePointAt(0).toString(16).padStart(4, "0")}`;
  return `'${all
    .slice(0, 40)
    .join("")
    .replace(/[^ -~]/gu, escaped)}${all.length > 40 ? "..." : ""}'`;
}
