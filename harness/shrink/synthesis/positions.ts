import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { isSame, KINDS } from './kinds.ts';
import { onRows, sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { receiver, type Term } from './term.ts';

type Sequence = string | Value[];

/** A way to take part of a sequence by position. */
interface Cut {
  /** Each choice of arguments that gives the output. */
  witnesses(whole: Sequence, wanted: Value): number[][];
  spell(whole: string, positions: readonly string[]): string;
}

const MOST_LOOKS = 300;
const LONGEST_SEQUENCE = 200;
/** Only a row with one choice says what a position must be. */
const LEAST_CLEAR_SHARE = 0.4;

function indicesWhere(length: number, test: (index: number) => boolean): number[] {
  return Array.from({ length }, (_, index) => index).filter(test);
}

const CUTS: Cut[] = [
  {
    witnesses: (whole, wanted) =>
      indicesWhere(whole.length, (index) => isSame(whole[index], wanted)).map((index) => [index]),
    spell: (whole, [index]) => `${whole}[${index}]`,
  },
  {
    witnesses(whole, wanted) {
      if (typeof wanted !== typeof whole || !wanted) return wanted === '' ? [[], []] : [];
      const { length } = wanted as Sequence;
      const isAt = (start: number): boolean => isSame(whole.slice(start, start + length), wanted);
      return indicesWhere(whole.length + 1, isAt).map((start) => [start, start + length]);
    },
    spell: (whole, positions) => `${whole}.slice(${positions})`,
  },
  {
    witnesses(whole, wanted) {
      if (!Array.isArray(whole) || !Array.isArray(wanted)) return [];
      if (whole.length !== wanted.length + 1) return [];
      const isGone = (index: number): boolean => isSame(whole.toSpliced(index, 1), wanted);
      return indicesWhere(whole.length, isGone).map((index) => [index]);
    },
    spell: (whole, [index]) => `${whole}.filter(($x,$i)=>$i!=(${index}))`,
  },
];

function witnessesOn(cut: Cut, values: Value[], outputs: Value[]): number[][][] | undefined {
  const all: number[][][] = [];
  for (const [row, whole] of values.entries()) {
    const isSequence = typeof whole === 'string' || Array.isArray(whole);
    const found =
      isSequence && whole.length <= LONGEST_SEQUENCE ? cut.witnesses(whole, outputs[row]) : [];
    if (found.length === 0) return undefined;
    all.push(found);
  }
  return all;
}

function solvePositions(solving: Solving, cut: Cut, term: Term, effort: Effort): void {
  const { goal, solve } = solving;
  const witnesses = witnessesOn(cut, goal.column(term), goal.problem.outputs) ?? [];
  const clear = indicesWhere(witnesses.length, (row) => witnesses[row]?.length === 1);
  if (clear.length === 0 || clear.length < LEAST_CLEAR_SHARE * witnesses.length) return;
  const count = witnesses[clear[0] as number]?.[0]?.length ?? 0;
  const positions: string[] = [];
  while (positions.length < count) {
    const part = onRows(goal.problem, clear, (row) => witnesses[row]?.[0]?.[positions.length]);
    const maxSize = goal.maxSize - sizeOf(cut.spell(receiver(term), [...positions, '']));
    const position = solve({ ...part, maxSize }, effort.share(1 / (count - positions.length)));
    if (position === undefined) return;
    positions.push(position);
  }
  goal.offer(cut.spell(receiver(term), positions));
}

/** The output as an item of a sequence, a slice of it, or all but one item. Each position is a problem of its own. */
export function* positions(solving: Solving): Iterable<Attempt> {
  const { goal, bank } = solving;
  const sequences = bank.terms.filter(({ kinds }) => kinds & KINDS.sequence).slice(0, MOST_LOOKS);
  for (const cut of CUTS) {
    const term = sequences.find(({ values }) => witnessesOn(cut, values, goal.problem.outputs));
    if (term)
      yield { weight: 8 / term.cost, run: (effort) => solvePositions(solving, cut, term, effort) };
  }
}
