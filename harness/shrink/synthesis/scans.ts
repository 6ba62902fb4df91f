import type { Value } from '../../values/value.ts';
import { literalFor } from './conversions.ts';
import { listsWhere, listViews } from './iteration.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, sizeOf, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

/** What stands for the result before the first. */
interface Start {
  code: string;
  /** For each row. */
  values: Value[];
}

const [MOST_ROWS, STEPS_A_ROW, MOST_STARTS] = [240, 4, 2];
const LITERALS: Value[] = [0, 1, '', []];
const TYPES = KINDS.number | KINDS.text | KINDS.list;

/** The variables and literals that have the results' type. */
function startsFor(problem: Problem, results: Value[][]): Start[] {
  const { inputs } = problem;
  const all = [
    ...readableIn(problem).map((at) => ({
      code: variableName(at),
      values: inputs.map((row) => row[at]),
    })),
    ...LITERALS.map((value) => ({ code: `${literalFor(value)}`, values: inputs.map(() => value) })),
  ];
  const type = kindsOf(results.flatMap((list) => list.slice(0, 1))) & TYPES;
  return all.filter(({ values }) => kindsOf(values) & type).slice(0, MOST_STARTS);
}

/** The first steps of each row, which read only the item and the result before. */
function stepProblem(
  problem: Problem,
  items: Value[][],
  results: Value[][],
  start: Start,
): Problem {
  const steps = results
    .flatMap((list, row) =>
      list.slice(0, STEPS_A_ROW).map((output, at) => {
        const before = at > 0 ? list[at - 1] : start.values[row];
        return { inputs: [...(problem.inputs[row] ?? []), items[row]?.[at], before], output };
      }),
    )
    .slice(0, MOST_ROWS);
  return {
    ...problem,
    inputs: steps.map(({ inputs }) => inputs),
    outputs: steps.map(({ output }) => output),
    reads: [widthOf(problem), widthOf(problem) + 1],
  };
}

/** A list in which each result follows from the one before it, and perhaps from an item. */
export function* scans(solving: Solving): Iterable<Attempt> {
  const { goal, solve, depth } = solving;
  const { problem } = goal;
  const [view] = kindsOf(problem.outputs) & KINDS.list && depth === 0 ? listViews(problem) : [];
  const lengths = view?.lists.map(({ length }) => length) ?? [];
  if (!view || new Set(lengths).size < 3) return;
  const [item, state] = [variableName(widthOf(problem)), variableName(widthOf(problem) + 1)];
  for (const list of listsWhere(solving, 1, ({ length }, row) => length === lengths[row])) {
    for (const start of startsFor(problem, view.lists)) {
      const call = (step: string): string =>
        `${list.code}.map(${item}=>${state}=${step},${state}=${start.code})`;
      yield {
        weight: 8 * list.promise,
        run(effort) {
          const steps = stepProblem(problem, list.lists, view.lists, start);
          const step = solve({ ...steps, maxSize: goal.maxSize - sizeOf(call('')) }, effort);
          if (step?.includes(state)) goal.offer(call(step));
        },
      };
    }
  }
}
