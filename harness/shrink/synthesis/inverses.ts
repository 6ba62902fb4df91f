import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { isMissing, isSame, KINDS, kindsOf } from './kinds.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spellOperand } from './term.ts';

/** An operator, and the operand that it needs beside `known` to give `wanted`. */
export interface Inverse {
  kind: number;
  needs(wanted: Value, known: Value): Value;
  spell(known: string, other: string): string;
}

const LOOKUP_COST = 50;

/** Rounding can make an inverse inexact, so each operand is tried out with `gives`. */
function onNumbers(
  needs: (wanted: number, known: number) => number,
  gives: (known: number, other: number) => number,
  spell: Inverse['spell'],
): Inverse {
  const exactly = (wanted: number, known: number): number | undefined => {
    const other = needs(wanted, known);
    return gives(known, other) === wanted ? other : undefined;
  };
  return { kind: KINDS.number, needs: exactly as Inverse['needs'], spell };
}

function after(wanted: Value, known: Value): Value {
  const whole = wanted as string | Value[];
  const part = Array.isArray(wanted) ? (known as Value[]) : String(known);
  return isSame(whole.slice(0, part.length), part) ? whole.slice(part.length) : undefined;
}

function before(wanted: Value, known: Value): Value {
  const whole = wanted as string | Value[];
  const part = Array.isArray(wanted) ? (known as Value[]) : String(known);
  const cut = whole.length - part.length;
  return cut >= 0 && isSame(whole.slice(cut), part) ? whole.slice(0, cut) : undefined;
}

const ARITHMETIC = [
  onNumbers(
    (sum, a) => sum - a,
    (a, b) => a + b,
    (a, b) => `${a}+${b}`,
  ),
  onNumbers(
    (difference, a) => a - difference,
    (a, b) => a - b,
    (a, b) => `${a}-${b}`,
  ),
  onNumbers(
    (product, a) => product / a,
    (a, b) => a * b,
    (a, b) => `${a}*${b}`,
  ),
  onNumbers(
    (quotient, a) => quotient * a,
    (a, b) => b / a,
    (a, b) => `${b}/${a}`,
  ),
];
export const TEXT_ENDS: Inverse[] = [
  { kind: KINDS.scalar, needs: after, spell: (known, other) => `${known}+${other}` },
  { kind: KINDS.scalar, needs: before, spell: (known, other) => `${other}+${known}` },
];
export const LIST_ENDS: Inverse[] = [
  { kind: KINDS.list, needs: after, spell: (known, other) => `[...${known},...${other}]` },
  { kind: KINDS.list, needs: before, spell: (known, other) => `[...${other},...${known}]` },
];

export function needed(inverse: Inverse, outputs: Value[], known: Value[]): Value[] | undefined {
  const values: Value[] = [];
  for (const [row, value] of known.entries()) {
    const other = kindsOf([value]) & inverse.kind ? inverse.needs(outputs[row], value) : undefined;
    if (isMissing(other)) return undefined;
    values.push(other);
  }
  return values;
}

/** Meets in the middle: for each stored term, looks up the other operand. */
function lookUp({ goal, bank }: Solving, inverses: readonly Inverse[], effort: Effort): void {
  const { outputs } = goal.problem;
  for (const term of bank.terms) {
    if (effort.isSpent) return;
    for (const inverse of inverses) {
      if (!(term.kinds & inverse.kind)) continue;
      effort.spend(LOOKUP_COST);
      const values = needed(inverse, outputs, term.values);
      const other = values && bank.find(values);
      if (!other || term.size + other.size >= goal.maxSize) continue;
      if (isSame(needed(inverse, outputs, goal.column(term)), goal.column(other)))
        goal.offer(inverse.spell(spellOperand(term), spellOperand(other)));
    }
  }
}

export function inversesFor({ goal }: Solving): readonly Inverse[] {
  const kinds = kindsOf(goal.problem.outputs);
  if (kinds & KINDS.number) return ARITHMETIC;
  if (kinds & KINDS.text) return TEXT_ENDS;
  return kinds & KINDS.list ? LIST_ENDS : [];
}

/** The output as two stored terms and an operator. */
export function* twoTerms(solving: Solving): Iterable<Attempt> {
  const inverses = inversesFor(solving);
  if (inverses.length > 0)
    yield { weight: 2, isQuick: true, run: (effort) => lookUp(solving, inverses, effort) };
}
