import type { Value } from '../../values/value.ts';
import { separatorsOf } from './frequency.ts';
import { DIGITS, isMissing, isSame, KINDS, kindsOf, LEADING_ZERO } from './kinds.ts';
import { grouped, operand } from './operator.ts';
import type { Problem } from './problem.ts';
import { spellLiteral } from './term.ts';

/** A last small step from a value to the output, such as `!` or a `join`. */
export interface Conversion {
  fits(value: Value, wanted: Value): boolean;
  spell(code: string): string;
}

const MOST_DECIMALS = 6;

const AS_IT_IS: Conversion = { fits: isSame, spell: (code) => code };

export function spellJoin(list: string, separator: string): string {
  return `${grouped(list)}.join(${spellLiteral(separator)})`;
}

function toBooleans(isCondition: boolean): Conversion[] {
  return [
    {
      fits: (value, wanted) => Boolean(value) === wanted,
      spell: (code) => (isCondition ? code : `!!${operand(code)}`),
    },
    { fits: (value, wanted) => !value === wanted, spell: (code) => `!${operand(code)}` },
  ];
}

/** The sum of numbers and texts of digits, or else `NaN`. */
function totalOf(list: readonly Value[]): number {
  let total = 0;
  for (const item of list) {
    const isNumeral = typeof item === 'string' && DIGITS.test(item) && !LEADING_ZERO.test(item);
    if (typeof item !== 'number' && !isNumeral) return Number.NaN;
    total += Number(item);
  }
  return total;
}

const TO_NUMBERS: Conversion[] = [
  {
    fits: (value, wanted) => typeof value !== 'object' && Number(value) === wanted,
    spell: (code) => `+${operand(code)}`,
  },
  {
    fits: (value, wanted) => typeof value !== 'object' && (Number(value) | 0) === wanted,
    spell: (code) => `${operand(code)}|0`,
  },
  {
    fits: (value, wanted) => typeof value === 'number' && value + 1 === wanted,
    spell: (code) => `${operand(code)}+1`,
  },
  {
    fits: (value, wanted) => Object(value).length === wanted,
    spell: (code) => `${grouped(code)}.length`,
  },
  {
    fits: (value, wanted) => Array.isArray(value) && value.length > 0 && totalOf(value) === wanted,
    spell: (code) => `eval(${spellJoin(code, '+')})`,
  },
];

const TO_SIZE: Conversion = {
  fits: (value, wanted) => typeof value === 'number' && Math.abs(value) === wanted,
  spell: (code) => `Math.abs(${code})`,
};

/** For outputs that all stop at a few decimals, as numbers or as text. */
function toRounded(outputs: readonly Value[]): Conversion[] {
  const decimals = outputs.map((output) => /^-?\d+(?:\.(\d+))?$/.exec(String(output)));
  const digits = Math.max(...decimals.map((match) => (match ? (match[1]?.length ?? 0) : Infinity)));
  if (digits < 1 || digits > MOST_DECIMALS) return [];
  const isText = typeof outputs[0] === 'string';
  const rounding: Conversion = {
    fits: (value, wanted) =>
      typeof value === 'number' &&
      Math.abs(value - Number(wanted)) < 1 &&
      (isText ? value.toFixed(digits) : Number(value.toFixed(digits))) === wanted,
    spell: (code) => `${isText ? '' : '+'}${grouped(code)}.toFixed(${digits})`,
  };
  return [rounding];
}

/** For outputs whose letters are all in one case. */
function toCase(texts: readonly string[]): Conversion[] {
  const all = texts.join('');
  if (/[a-z]/.test(all) === /[A-Z]/.test(all)) return [];
  const method = /[a-z]/.test(all) ? 'toLowerCase' : 'toUpperCase';
  const recasing: Conversion = {
    fits: (value, wanted) =>
      typeof value === 'string' &&
      value.length === (wanted as string).length &&
      value[method]() === wanted,
    spell: (code) => `${grouped(code)}.${method}()`,
  };
  return [recasing];
}

/** For lists of numbers that are all in order. */
function toSorted(lists: readonly Value[][]): Conversion[] {
  const sorted = (list: Value[]): Value[] => list.toSorted((x, y) => Number(x) - Number(y));
  const isInOrder = (list: Value[]): boolean => isSame(sorted(list), list);
  if (!(kindsOf(lists) & KINDS.numbers) || !lists.every(isInOrder)) return [];
  const sorting: Conversion = {
    fits: (value, wanted) =>
      Array.isArray(value) &&
      value.length === (wanted as Value[]).length &&
      value.every((item) => typeof item === 'number') &&
      isSame(sorted(value), wanted),
    spell: (code) => `${grouped(code)}.sort(($x,$y)=>$x-$y)`,
  };
  return [sorting];
}

function toTexts(texts: readonly string[]): Conversion[] {
  const joins = separatorsOf(texts).map(
    (separator): Conversion => ({
      fits: (value, wanted) =>
        Array.isArray(value) &&
        String(wanted).startsWith(String(value[0] ?? '')) &&
        value.join(separator) === wanted,
      spell: (code) => spellJoin(code, separator),
    }),
  );
  const fromNumber: Conversion = {
    fits: (value, wanted) =>
      typeof value === 'number' && value === Number(wanted) && String(value) === wanted,
    spell: (code) => `${operand(code)}+""`,
  };
  return [...joins, fromNumber, ...toCase(texts), ...toRounded(texts)];
}

const TO_NUMBER_LISTS: Conversion = {
  fits: (value, wanted) =>
    Array.isArray(value) &&
    Array.isArray(wanted) &&
    value.length === wanted.length &&
    value.every((item, index) => typeof item === 'string' && Number(item) === wanted[index]),
  spell: (code) => `${grouped(code)}.map(Number)`,
};

/** The source of an output that is short and plain enough to be written out. */
export function literalFor(value: Value): string | undefined {
  if (typeof value === 'string' || typeof value === 'number') return spellLiteral(value);
  if (Array.isArray(value)) return value.length === 0 ? '[]' : undefined;
  return typeof value === 'boolean' || isMissing(value) ? String(value) : undefined;
}

/** For the rows where there is no answer, such as a `find` that finds nothing. */
function fallbacks(outputs: readonly Value[]): Conversion[] {
  const usual = [null, '', -1, 0, [], false].filter((value) =>
    outputs.some((output) => isSame(output, value)),
  );
  return usual.flatMap((fallback): Conversion[] => [
    {
      fits: (value, wanted) => isSame(value || fallback, wanted),
      spell: (code) => `${operand(code)}||${literalFor(fallback)}`,
    },
    {
      fits: (value, wanted) => isSame(value ?? fallback, wanted),
      spell: (code) => `${operand(code)}??${literalFor(fallback)}`,
    },
  ]);
}

export function conversionsTo({ outputs, isCondition }: Problem): Conversion[] {
  const areAll = (type: string): boolean => outputs.every((output) => typeof output === type);
  if (areAll('boolean')) return [AS_IT_IS, ...toBooleans(isCondition)];
  const texts = areAll('string') ? toTexts(outputs as string[]) : [];
  const lists = outputs.every(Array.isArray) ? [TO_NUMBER_LISTS, ...toSorted(outputs)] : [];
  const numbers = areAll('number') ? [...TO_NUMBERS, TO_SIZE, ...toRounded(outputs)] : [];
  return [AS_IT_IS, ...numbers, ...texts, ...lists, ...fallbacks(outputs)];
}
