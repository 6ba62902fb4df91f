import { tokenizer, tokTypes } from 'acorn';
import { applyEdits } from '../../languages/javascript/parse.ts';
import { searchSync } from '../../search/search-sync.ts';
import { findContradiction, type Scalar, type Table } from '../../search/table.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, variableName } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

const LETTERS = ['A', 'C', 'E', 'G'];
const MOST_TEXTS = 80;
/** Starting the engine costs about this much. */
const LEAST_STEPS = 1_500_000;
const MEMORY_BYTES = 96 * 2 ** 20;

/** The variables that the engine can take: numbers, and texts from a small set. */
function scalarVariables(problem: Problem): number[] {
  return readableIn(problem).filter((index) => {
    const values = problem.inputs.map((inputs) => inputs[index]);
    const [kinds, { size }] = [kindsOf(values), new Set(values)];
    const isFew = kinds & KINDS.scalar && size <= MOST_TEXTS;
    return size > 1 && (kinds & KINDS.number || isFew) && typeof values[0] !== 'bigint';
  });
}

function renamed(code: string, indices: readonly number[]): string {
  const edits = [...tokenizer(code, { ecmaVersion: 'latest' })].flatMap(({ type, start, end }) => {
    const index = indices[LETTERS.indexOf(code.slice(start, end))];
    const isVariable = type === tokTypes.name && index !== undefined;
    return isVariable ? [{ start, end, text: variableName(index) }] : [];
  });
  return applyEdits(code, edits);
}

function tableOver(problem: Problem, indices: readonly number[]): Table {
  return {
    variables: LETTERS.slice(0, indices.length),
    rows: problem.inputs.map((inputs, row) => ({
      inputs: indices.map((index) => inputs[index] as Scalar),
      outputs: [problem.outputs[row] as Scalar],
    })),
    match: problem.isCondition ? 'truthy' : 'exact',
  };
}

/** The shortest expression that the engine of `golf search` finds for a table of scalars. */
export function searchTable(problem: Problem, effort: Effort): string | undefined {
  const all = scalarVariables(problem);
  const near = all.filter((index) => !problem.remote?.includes(index));
  // Each further variable slows the engine down a lot.
  const isEnough = near.length > 0 && !findContradiction(tableOver(problem, near));
  const indices = (isEnough ? near : all).slice(0, LETTERS.length);
  const table = tableOver(problem, indices);
  const isHopeless = effort.left < LEAST_STEPS || indices.length === 0 || problem.maxSize < 1;
  if (isHopeless || findContradiction(table)) return undefined;
  const options = { maxBytes: problem.maxSize, ...effort.limit, memoryBytes: MEMORY_BYTES };
  const { results, steps } = searchSync(table, options);
  effort.spend(steps + LEAST_STEPS);
  return results[0] && renamed(results[0].code, indices);
}

/** Closed forms, hashes and lookups. */
export function* tables({ goal }: Solving): Iterable<Attempt> {
  const { problem } = goal;
  const kinds = kindsOf(problem.outputs);
  const isFew = kinds & KINDS.text && new Set(problem.outputs).size <= MOST_TEXTS;
  const scalars = scalarVariables(problem);
  const { length } = scalars;
  if (!(kinds & (KINDS.number | KINDS.boolean) || isFew) || length === 0) return;
  const others = readableIn(problem).filter(
    (index) => !scalars.includes(index) && !problem.remote?.includes(index),
  );
  yield {
    weight: others.length > 1 ? 2 : problem.remote ? 20 : 10,
    run: (effort) => goal.offer(searchTable({ ...problem, maxSize: goal.maxSize }, effort)),
  };
}
