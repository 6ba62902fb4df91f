/**
 * Most well-typed expressions are nonsense, such as the digits of a length, or a slice from the
 * largest item on. They cost extra, so that the enumeration goes deeper into the others.
 */

import type { Value } from '../../values/value.ts';
import { KINDS } from './kinds.ts';

/** What a value was made from, as bits. A variable or a literal has none. */
export const ORIGINS = {
  /** A length, a count or a position. */
  measure: 1 << 0,
  /** An item of a list, or a total of its items. */
  item: 1 << 1,
  /** The code of a character. */
  code: 1 << 2,
  /** Any operator. */
  computed: 1 << 3,
} as const;

/** What the prior looks at in a term. */
export interface Rated {
  cost: number;
  kinds: number;
  origins: number;
  values: Value[];
}

/** A place for an operand. */
export interface Slot {
  id: number;
  kind: number;
  /** What a term of that kind costs extra here. */
  surcharge(term: Rated): number;
}

export const MOST_SURCHARGE = 3;
const SIMPLE_POSITION = 4;

const { measure, item, code, computed } = ORIGINS;

function against(unlikely: number): Slot['surcharge'] {
  return ({ origins }) => (origins & unlikely ? MOST_SURCHARGE : 0);
}

/** Few answers compute much of a position. */
function asPosition(term: Rated): number {
  return against(item | code)(term) || (term.cost > SIMPLE_POSITION ? 2 : 0);
}

const ROLES: Record<string, [kind: number, surcharge: Slot['surcharge']]> = {
  /** A position, a length or an exponent. */
  count: [KINDS.count, asPosition],
  offset: [KINDS.integer, asPosition],
  /** A number whose digits or divisors matter. */
  figure: [KINDS.integer, against(measure | item | code)],
  /** What is looked for in a sequence. */
  needle: [KINDS.scalar, ({ origins }) => (origins & (measure | code) ? MOST_SURCHARGE : 0)],
  separator: [
    KINDS.text,
    ({ origins, kinds }) => (origins & computed ? (kinds & KINDS.char ? 1 : MOST_SURCHARGE) : 0),
  ],
};

/** By the name of the hole in a template: a kind, or a role. */
export const SLOTS: ReadonlyMap<string, Slot> = new Map(
  Object.keys({ ...KINDS, ...ROLES }).map((name, id) => {
    const [kind, surcharge] = ROLES[name] ?? [KINDS[name as keyof typeof KINDS], against(0)];
    return [name, { id, kind, surcharge }];
  }),
);

/** What an operator's template says of its results. */
export interface Habits {
  origins: number;
  /** It formats or assembles, which is mostly the last step. */
  isFinal: boolean;
}

export function habitsOf(template: string): Habits {
  const isMeasure = /(?:\.length(?:-1)?|\.size|ndexOf\(.*\))\)?$/.test(template);
  const isCode = /charCodeAt|,36\)|`hex`/.test(template);
  const isFinal =
    /\.join[`(][^`]|^\$list\+|^\$\w+\+\$text2|^\$number\+\$text|^\$text\+\$n|^\[\$|,\$\w+\]$|pad|`hex`|toFixed|Locale|repeat|^String/;
  return {
    origins: isMeasure ? measure : isCode ? code : 0,
    isFinal: !template.startsWith('eval') && isFinal.test(template),
  };
}

export function originsOf({ origins }: Habits, kinds: number, operands: readonly Rated[]): number {
  const [first] = operands as [Rated];
  if (origins) return origins | computed;
  if (!(first.kinds & KINDS.sequence))
    return operands.reduce((all: number, each) => all | each.origins, computed);
  // The largest of some lengths is still a length.
  const isItem = kinds & KINDS.scalar && !(first.origins & measure);
  return first.origins | computed | (isItem ? item : 0);
}

function lengthOf(value: Value): number {
  return (value as string | Value[]).length;
}

/** What a term costs extra wherever it is used. */
export function surchargeOf(
  { isFinal }: Habits,
  { kinds, values }: Rated,
  operands: readonly Rated[],
): number {
  const [first, second] = operands as [Rated, Rated?];
  if (isFinal || first === second) return 3;
  if (kinds & KINDS.boolean) return 2;
  if (kinds & KINDS.number) return kinds & KINDS.integer ? 0 : 1;
  if (kinds & KINDS.list && values.every((list) => lengthOf(list) < 2)) return 4;
  if (!(kinds & KINDS.text)) return 0;
  // Numbers of several digits run together when they are joined.
  if (first.kinds & KINDS.numerals)
    return values.some((text, row) => lengthOf(text) > lengthOf(first.values[row])) ? 4 : 0;
  const idle = values.filter((text, row) => text === first.values[row]).length;
  return 2 * idle > values.length ? 2 : 0;
}
