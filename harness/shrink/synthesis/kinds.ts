import { isRecord, type Value } from '../../values/value.ts';

/** The types of the enumeration, as bits. A value has each one that describes it. */
export const KINDS = {
  any: 1 << 0,
  scalar: 1 << 1,
  boolean: 1 << 2,
  /** A number, a boolean or a text of digits: whatever arithmetic takes. */
  numeric: 1 << 3,
  number: 1 << 4,
  integer: 1 << 5,
  /** Small enough to be the length of a new text or list. */
  count: 1 << 6,
  text: 1 << 7,
  char: 1 << 8,
  /** A text or a list. */
  sequence: 1 << 9,
  list: 1 << 10,
  numbers: 1 << 11,
  /** A list of `numeric` items. */
  numerals: 1 << 12,
  texts: 1 << 13,
  nested: 1 << 14,
  record: 1 << 15,
  /** Of a term: it is missing in some rows. */
  optional: 1 << 16,
  /** Of a term: it is a literal. */
  literal: 1 << 17,
} as const;

export const LARGEST_COUNT = 400;
export const DIGITS: RegExp = /^-?\d{1,15}$/;
/** `eval` reads such a numeral as octal. */
export const LEADING_ZERO: RegExp = /^-?0\d/;
const PRESENT = KINDS.any | KINDS.scalar;
const ANY_ITEMS = KINDS.numbers | KINDS.numerals | KINDS.texts;

export function isMissing(value: Value): boolean {
  return (
    value === undefined || value === null || (typeof value === 'number' && !Number.isFinite(value))
  );
}

function kindsOfNumber(number: number): number {
  const kinds = PRESENT | KINDS.numeric | KINDS.number;
  if (!Number.isInteger(number)) return kinds;
  return kinds | KINDS.integer | (number >= 0 && number <= LARGEST_COUNT ? KINDS.count : 0);
}

function kindsOfList(list: Value[]): number {
  let kinds = KINDS.any | KINDS.sequence | KINDS.list | ANY_ITEMS;
  for (const item of list) {
    if (typeof item === 'number') kinds &= ~KINDS.texts;
    else if (typeof item !== 'string') kinds &= ~ANY_ITEMS;
    else if (kinds & KINDS.numerals && DIGITS.test(item)) kinds &= ~KINDS.numbers;
    else kinds &= ~(KINDS.numbers | KINDS.numerals);
    if (Array.isArray(item)) kinds |= KINDS.nested;
  }
  return kinds;
}

function kindsOfValue(value: Value): number {
  if (isMissing(value)) return KINDS.optional;
  if (typeof value === 'number') return kindsOfNumber(value);
  if (typeof value === 'boolean') return PRESENT | KINDS.boolean | KINDS.numeric;
  if (Array.isArray(value)) return kindsOfList(value);
  if (typeof value !== 'string') return isRecord(value) ? KINDS.any | KINDS.record : PRESENT;
  const kinds = PRESENT | KINDS.text | KINDS.sequence;
  return kinds | (value.length === 1 ? KINDS.char : 0) | (DIGITS.test(value) ? KINDS.numeric : 0);
}

/** The kinds that all the values have. One row is enough for `nested` and `optional`. */
export function kindsOf(values: readonly Value[]): number {
  let [all, some] = [-1, 0];
  for (const [row, value] of values.entries()) {
    if (row > 0 && value === values[row - 1]) continue;
    const kinds = kindsOfValue(value);
    all &= kinds;
    some |= kinds;
  }
  return all | (some & (all & KINDS.list ? KINDS.nested : KINDS.optional));
}

export function isSame(first: Value, second: Value): boolean {
  if (first === second) return true;
  if (!Array.isArray(first) || !Array.isArray(second) || first.length !== second.length)
    return false;
  for (let index = 0; index < first.length; index++) {
    if (!isSame(first[index], second[index])) return false;
  }
  return true;
}

/** About how much work it is to make the value, in units of effort. */
export function weightOf(value: Value): number {
  if (typeof value === 'string') return 4 + (value.length >> 1);
  if (!Array.isArray(value)) return 2;
  return 8 + value.length * weightOf(value[value.length >> 1]);
}

function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashInto(start: number, value: Value): number {
  if (typeof value === 'number') {
    const whole = mix(start + 1, value | 0);
    return value === (value | 0) ? whole : mix(mix(whole, value / 2 ** 32), (value % 1) * 2 ** 30);
  }
  let hash = start;
  if (typeof value === 'string') {
    for (let index = 0; index < value.length; index++) hash = mix(hash, value.charCodeAt(index));
    return mix(hash + 2, value.length);
  }
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) hash = hashInto(hash, value[index]);
    return mix(hash + 3, value.length);
  }
  if (isRecord(value)) return hashInto(hash + 4, Object.entries(value));
  return mix(hash + 5, value === true ? 1 : value === false ? 2 : 3);
}

/** Equal for equal values, and small, since small integers are the cheapest keys. */
export function hashOf(values: Value[]): number {
  return hashInto(0, values) >> 1;
}
