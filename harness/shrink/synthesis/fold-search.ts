import type { Value } from '../../values/value.ts';
import { Bank } from './bank.ts';
import type { Effort } from './effort.ts';
import { type Iterated, itemInputs } from './iteration.ts';
import { leavesOf } from './leaves.ts';
import { type Problem, readableInCallback, sizeOf, widthOf } from './problem.ts';
import type { Solving } from './strategy.ts';
import { type Expression, spell, THROWN, valueOn } from './term.ts';

/** A way to combine what a callback gives for each item. */
export interface Fold {
  /** Whether the callback also gets the index and the list. */
  hasIndex: boolean;
  combine(results: Value[], items: Value[]): Value;
  spell(list: string, body: string, problem: Problem): string;
}

/** The enumeration sees whole lists up to so many items, and then one item of some more. */
const SAMPLED = { items: 7, singles: 6 };
const SHORT_RANGE = 150;
const [ITEM_COST, FOLD_COST] = [20, 3];

function numberIn(result: Value): number {
  if (typeof result === 'number') return result;
  // A match of one part counts as that part.
  const scalar = Array.isArray(result) && result.length === 1 ? result[0] : result;
  return typeof scalar === 'object' ? Number.NaN : Number(scalar);
}

export function numbersIn(results: Value[]): number[] {
  return results.map(numberIn);
}

export function sum(results: Value[]): number {
  let total = 0;
  for (const each of results) total += numberIn(each);
  return total;
}

/** Enumerates callbacks over the items of a few rows, and tries each with every fold. */
export function searchFolds(
  { goal }: Solving,
  { code, lists }: Iterated,
  folds: Fold[],
  isItemOnly: boolean,
  effort: Effort,
): void {
  const { problem } = goal;
  const usesIndex = folds.every(({ hasIndex }) => hasIndex);
  const byRow: Value[][][] = [];
  const inputsAt = (row: number): Value[][] => {
    byRow[row] ??= (lists[row] ?? []).map((_, index, list) =>
      itemInputs(problem.inputs[row] ?? [], list, index),
    );
    return byRow[row];
  };
  const rows: Value[][] = [];
  const starts = new Map<number, number>();
  let singles = 0;
  for (const [row, { length }] of lists.entries()) {
    if (length === 0 || length > SHORT_RANGE) continue;
    if (rows.length < SAMPLED.items) {
      starts.set(row, rows.length);
      rows.push(...inputsAt(row));
    } else if (singles++ < SAMPLED.singles) rows.push(inputsAt(row)[row % length] as Value[]);
  }
  if (rows.length === 0) return;
  const overhead = Math.min(...folds.map((each) => sizeOf(each.spell(code, '', problem))));

  function tryEverywhere(expression: Expression, fitting: Fold[]): void {
    const known: Value[][] = [];
    const resultsAt = (row: number): Value[] => {
      effort.spend((known[row] ? FOLD_COST : ITEM_COST) * (lists[row] ?? []).length);
      known[row] ??= inputsAt(row).map((inputs) => valueOn(expression, inputs));
      return known[row];
    };
    for (const each of fitting) {
      goal.offerIfRight(
        () => each.spell(code, spell(expression), problem),
        (row) => {
          const results = resultsAt(row);
          return results.includes(THROWN) ? THROWN : each.combine(results, lists[row] ?? []);
        },
        starts.size,
      );
    }
  }
  function consider(expression: Expression, valueAt: (row: number) => Value): void {
    let fitting = folds;
    for (const [row, start] of starts) {
      const items = lists[row] ?? [];
      const results = items.map((_, index) => valueAt(start + index));
      effort.spend(FOLD_COST * results.length * fitting.length);
      fitting = fitting.filter((each) => goal.mayFit(each.combine(results, items), row));
      if (fitting.length === 0) return;
    }
    tryEverywhere(expression, fitting);
  }
  const target = {
    get maxSize(): number {
      return goal.maxSize - overhead;
    },
    mayFit: (): boolean => true,
    consider,
  };
  const reads = isItemOnly ? [widthOf(problem)] : readableInCallback(problem, usesIndex ? 3 : 1);
  const bank = new Bank(
    leavesOf({ ...problem, inputs: rows, reads, itemAt: widthOf(problem) }, rows),
  );
  bank.grow(effort.share(0.5), target);
  bank.scan(effort, target);
}
