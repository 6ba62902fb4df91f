import type { Value } from '../../values/value.ts';
import { spellNumber, spellString } from '../syntax/literals.ts';
import { kindsOf } from './kinds.ts';
import { grouped, type Operator, operand } from './operator.ts';
import { habitsOf, type Rated } from './prior.ts';
import { sizeOf } from './problem.ts';

/** An expression, as a tree of operators. */
export interface Expression {
  /** One without operands is given the row's inputs. */
  operator: Operator;
  operands: readonly Term[];
}

/** An expression with its values on the rows that the enumeration looks at. */
export interface Term extends Expression, Rated {
  /** Without parentheses. */
  size: number;
}

export function spell({ operator, operands }: Expression): string {
  return operator.spell(operands.map(spell));
}

export function spellLiteral(value: number | string): string {
  if (typeof value === 'string') return spellString(value);
  return value < 0 ? `-${spellNumber(-value)}` : spellNumber(value);
}

function evaluate({ operator, operands }: Expression, inputs: Value[]): Value {
  const [first, second, third] = operands;
  if (!first) return operator.apply(inputs);
  return operator.apply(
    evaluate(first, inputs),
    second && evaluate(second, inputs),
    third && evaluate(third, inputs),
  );
}

/** What no expression gives: it stands for a throw. */
export const THROWN: Value = {};

export function valueOn(expression: Expression, inputs: Value[]): Value {
  try {
    return evaluate(expression, inputs);
  } catch {
    return THROWN;
  }
}

export function applied(operator: Operator, [first, second, third]: readonly Value[]): Value {
  try {
    return operator.apply(first, second, third);
  } catch {
    return THROWN;
  }
}

/** A term that is read straight from a row. */
export function leaf(
  code: string,
  cost: number,
  read: (inputs: Value[]) => Value,
  rows: readonly Value[][],
): Term {
  const size = sizeOf(code);
  const apply = read as Operator['apply'];
  const operator: Operator = {
    ...habitsOf(code),
    cost,
    size,
    operands: [],
    apply,
    spell: () => code,
  };
  const values = rows.map(read);
  return {
    operator,
    operands: [],
    cost,
    size,
    kinds: kindsOf(values),
    origins: operator.origins,
    values,
  };
}

export function receiver(term: Expression): string {
  return grouped(spell(term));
}

export function spellOperand(term: Expression): string {
  return operand(spell(term));
}
