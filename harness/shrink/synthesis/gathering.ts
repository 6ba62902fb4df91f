import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { type Iterated, type ListView, listsWhere, listViews } from './iteration.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, sizeOf, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

const MOST_ROWS = 240;
const LEAST_ROWS = 40;
const ITEMS_A_ROW = 8;
const MOST_SOURCES = 3;

/** From each position in the output, and the length, to where its item stood. Twins do not tell. */
function sourceProblem(problem: Problem, { lists }: Iterated, view: ListView): Problem {
  const [inputs, outputs]: [Value[][], Value[]] = [[], []];
  for (const [row, list] of lists.entries()) {
    if (inputs.length >= MOST_ROWS) break;
    const stride = Math.ceil(list.length / ITEMS_A_ROW) | 1;
    for (const [at, item] of (view.lists[row] ?? []).entries()) {
      const isTelling = at % stride === 0 || at === list.length - 1;
      if (!isTelling || list.indexOf(item) !== list.lastIndexOf(item)) continue;
      inputs.push([...(problem.inputs[row] ?? []), at, list.length]);
      outputs.push(list.indexOf(item));
    }
  }
  const integers = readableIn(problem).filter(
    (index) => kindsOf(inputs.map((each) => each[index])) & KINDS.integer,
  );
  const reads = [...integers, widthOf(problem), widthOf(problem) + 1];
  return { ...problem, inputs, outputs, reads, remote: undefined, itemAt: undefined };
}

/** Whether the positions settle where an item comes from, and some come up often enough to show it. */
function isSettled({ inputs, outputs, reads = [] }: Problem): boolean {
  const sources = new Map<string, Value>();
  for (const [row, values] of inputs.entries()) {
    const key = String(reads.map((index) => values[index]));
    if ((sources.get(key) ?? outputs[row]) !== outputs[row]) return false;
    sources.set(key, outputs[row]);
  }
  return inputs.length >= LEAST_ROWS && sources.size < 0.9 * inputs.length;
}

/** The output as a list in another order that depends on positions alone, such as a rotation. */
export function* gathering(solving: Solving): Iterable<Attempt> {
  const { goal, solve } = solving;
  const { problem } = goal;
  for (const view of listViews(problem)) {
    const holdsAll = (list: Value[], row: number): boolean =>
      list.length === view.lists[row]?.length &&
      view.lists[row].every((item) => list.includes(item));
    for (const source of listsWhere(solving, MOST_SOURCES, holdsAll)) {
      const part = sourceProblem(problem, source, view);
      if (!isSettled(part)) continue;
      const [index, length] = [variableName(widthOf(problem)), variableName(widthOf(problem) + 1)];
      const spell = (position: string): string =>
        view.spell(
          `${source.code}.map(($h,${index},$l)=>$l[${position.replaceAll(length, () => '$l.length')}])`,
        );
      const run = (effort: Effort): void => {
        const position = solve({ ...part, maxSize: goal.maxSize - sizeOf(spell('')) }, effort);
        goal.offer(position && spell(position));
      };
      yield { weight: 40, run };
      return;
    }
  }
}
