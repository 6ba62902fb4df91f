import type { Value } from '../../values/value.ts';
import type { Target } from './bank.ts';
import type { Effort } from './effort.ts';
import { separatorsOf } from './frequency.ts';
import { DIGITS, isMissing, isSame, LEADING_ZERO, weightOf } from './kinds.ts';
import { grouped, operand } from './operator.ts';
import { type Problem, sizeOf } from './problem.ts';
import {
  applied,
  type Expression,
  spell,
  spellLiteral,
  type Term,
  THROWN,
  valueOn,
} from './term.ts';

/** A last small step from a value to the output, such as `!` or a `join`. */
export interface Conversion {
  fits(value: Value, wanted: Value): boolean;
  spell(code: string): string;
}

/** In units of effort, for each byte of an expression on one row. */
const CHECK_COST = 8;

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
  return [...joins, fromNumber];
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
  return usual.map((fallback) => ({
    fits: (value, wanted) => isSame(isMissing(value) ? fallback : value, wanted),
    spell: (code) => `${operand(code)}${fallback === -1 ? '??' : '||'}${literalFor(fallback)}`,
  }));
}

function conversionsTo({ outputs, isCondition }: Problem): Conversion[] {
  const areAll = (type: string): boolean => outputs.every((output) => typeof output === type);
  if (areAll('boolean')) return [AS_IT_IS, ...toBooleans(isCondition)];
  const texts = areAll('string') ? toTexts(outputs as string[]) : [];
  const lists = outputs.every(Array.isArray) ? [TO_NUMBER_LISTS] : [];
  const numbers = areAll('number') ? TO_NUMBERS : [];
  return [AS_IT_IS, ...numbers, ...texts, ...lists, ...fallbacks(outputs)];
}

/** A problem being solved: it recognises answers, and keeps each that is the shortest so far. */
export class Goal implements Target {
  /** Longest first. */
  readonly answers: string[] = [];
  readonly problem: Problem;
  /** The enumeration looks at this many of the first rows. */
  readonly sampled: number;
  readonly conversions: readonly Conversion[];
  maxSize: number;
  onAnswer: () => void = () => {};
  /** Pays for the values that the goal computes: the share of the attempt that is running. */
  effort: Effort;
  private readonly columns = new Map<Expression, Value[]>();

  constructor(problem: Problem, sampled: number, effort: Effort) {
    this.problem = problem;
    this.sampled = sampled;
    this.effort = effort;
    this.maxSize = problem.maxSize;
    this.conversions = conversionsTo(problem);
  }

  /** Takes code that is known to be right on every row. */
  offer(code: string | undefined): void {
    if (code === undefined || sizeOf(code) > this.maxSize) return;
    this.answers.push(code);
    this.maxSize = sizeOf(code) - 1;
    this.onAnswer();
  }

  /**
   * Takes the code if its values are right on every row, perhaps after a conversion. It starts
   * with the row `first`, for when those before it are known to fit.
   */
  offerIfRight(code: () => string, valueAt: (row: number) => Value, first = 0): void {
    const { outputs } = this.problem;
    let fitting = this.conversions;
    for (let turn = 0; turn < outputs.length; turn++) {
      const row = (first + turn) % outputs.length;
      const [value, wanted] = [valueAt(row), outputs[row]];
      fitting = value === THROWN ? [] : fitting.filter(({ fits }) => fits(value, wanted));
      if (fitting.length === 0) return;
    }
    this.offer(fitting[0]?.spell(code()));
  }

  mayFit(value: Value, row = 0): boolean {
    const wanted = this.problem.outputs[row];
    for (const { fits } of this.conversions) if (fits(value, wanted)) return true;
    return false;
  }

  consider(expression: Expression, valueAt: (row: number) => Value): void {
    this.offerIfRight(
      () => spell(expression),
      (row) => (row < this.sampled ? valueAt(row) : this.valueOn(expression, row)),
    );
  }

  /** An expression's value on any row, or `THROWN`. */
  valueOn(expression: Expression, row: number): Value {
    const value = valueOn(expression, this.problem.inputs[row] as Value[]);
    this.effort.spend(CHECK_COST * expression.operator.size + 20 + weightOf(value));
    return value;
  }

  /** Whether a term's value passes a test on every row. */
  holdsOn(term: Term, test: (value: Value, row: number) => boolean): boolean {
    return this.problem.outputs.every((_, row) => {
      const value = row < this.sampled ? term.values[row] : this.valueOn(term, row);
      return value !== THROWN && test(value, row);
    });
  }

  /** A term's values on all rows. Terms share their operands, so each column is kept. */
  column(term: Term): Value[] {
    const known = this.columns.get(term);
    if (known) return known;
    const operands = term.operands.map((each) => this.column(each));
    const column = this.problem.inputs.map((inputs, row) => {
      const values = operands.length > 0 ? operands.map((each) => each[row]) : [inputs];
      const value = values.includes(THROWN) ? THROWN : applied(term.operator, values);
      this.effort.spend(CHECK_COST + 2 * weightOf(value));
      return value;
    });
    this.columns.set(term, column);
    return column;
  }
}
