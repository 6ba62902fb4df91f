import type { Value } from '../../values/value.ts';
import type { Target } from './bank.ts';
import { type Conversion, conversionsTo } from './conversions.ts';
import type { Effort } from './effort.ts';
import { weightOf } from './kinds.ts';
import { type Problem, sizeOf } from './problem.ts';
import { applied, type Expression, spell, type Term, THROWN, valueOn } from './term.ts';

/** In units of effort, for each byte of an expression on one row. */
const CHECK_COST = 8;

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
