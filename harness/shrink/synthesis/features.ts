import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { isSame, KINDS, kindsOf } from './kinds.ts';
import { readableIn, sizeOf, withVariables } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { searchTable } from './tables.ts';
import { spell, type Term, THROWN } from './term.ts';

const MOST_LOOKS = 500;
const MOST_VALUES = 40;
/** With fewer rows than this for each of its values, a term settles the output by luck. */
const ROWS_A_VALUE = 5;

/** The output for each value of a term, if the term settles it and has few values. */
function tableOf({ goal }: Solving, term: Term): Map<Value, Value> | undefined {
  const { outputs } = goal.problem;
  const most = Math.min(MOST_VALUES, outputs.length / ROWS_A_VALUE);
  const table = new Map<Value, Value>();
  for (const [row, output] of outputs.entries()) {
    const value = row < goal.sampled ? term.values[row] : goal.valueOn(term, row);
    if (value === THROWN || (table.has(value) && !isSame(table.get(value), output)))
      return undefined;
    if (table.set(value, output).size > most) return undefined;
  }
  return table;
}

/** Where one small term settles the output, the rest is a table over that term alone. */
export function* features(solving: Solving): Iterable<Attempt> {
  const { goal, bank } = solving;
  const { problem } = goal;
  if (new Set(problem.outputs).size > MOST_VALUES || !(kindsOf(problem.outputs) & KINDS.scalar))
    return;
  const repeats = ({ kinds, values }: Term): boolean =>
    (kinds & KINDS.scalar) !== 0 && !(kinds & KINDS.literal) && new Set(values).size < goal.sampled;
  for (const term of bank.terms.filter(repeats).slice(0, MOST_LOOKS)) {
    const table = tableOf(solving, term);
    if (!table) continue;
    // A lone variable is that table already.
    if (term.cost === 1 && readableIn(problem).length === 1) return;
    const run = (effort: Effort): void => {
      const code = `(${spell(term)})`;
      const [inputs, outputs] = [[...table.keys()].map((value) => [value]), [...table.values()]];
      const maxSize = goal.maxSize - sizeOf(code) + 1;
      const found = searchTable({ ...problem, inputs, outputs, reads: [0], maxSize }, effort);
      goal.offer(found && withVariables(found, [code]));
    };
    yield { weight: 25, run };
    return;
  }
}
