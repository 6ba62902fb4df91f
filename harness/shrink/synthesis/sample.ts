import { toSource, type Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import { weightOf } from './kinds.ts';
import { onRows, type Problem, readableIn } from './problem.ts';

const SAMPLED_ROWS = 8;
/** Outputs with few values tell expressions apart only over more rows. */
const SAMPLED_ROWS_OF_FEW_VALUES = 14;
/** A value lighter than this, about a list of six numbers, tells few expressions apart. */
const TRIVIAL_WEIGHT = 20;
/** The lightest rows are unlike the others, however heavy all are. */
const TRIVIAL_SHARE = 0.04;
const LIGHT_ROWS = 48;
const HEAVIER_ROWS = 3;
const VARIED_ROWS = 24;
/** With fewer rows of a parent's sample than this, or of one verdict, its terms are of no use. */
const LEAST_INHERITED = { rows: 4, ofAVerdict: 2 };

/** A problem whose first rows are those that the enumeration looks at. */
interface Sampled {
  problem: Problem;
  count: number;
}

/** Each row has the most values that none before it had, since a variable that seldom changes looks constant. */
function mostVariedFirst(problem: Problem, rows: readonly number[]): number[] {
  const keysOf = (row: number): string[] =>
    [
      ...readableIn(problem).map((index) => problem.inputs[row]?.[index]),
      problem.outputs[row],
    ].flatMap((value, at) => [`${at} ${toSource(value)}`, `${at}:${Object(value).length}`]);
  const stride = Math.max(1, Math.floor(rows.length / (2 * SAMPLED_ROWS)));
  const waiting = sortedBy([...rows.entries()], ([at]) => at % stride).map(([, row]) => ({
    row,
    keys: keysOf(row),
  }));
  const uses = new Map<string, number>();
  const ordered: number[] = [];
  while (waiting.length > 0 && ordered.length < VARIED_ROWS) {
    const staleness = waiting.map(({ keys }) =>
      keys.reduce((sum, key) => sum + (uses.get(key) ?? 0), 0),
    );
    for (const { row, keys } of waiting.splice(staleness.indexOf(Math.min(...staleness)), 1)) {
      ordered.push(row);
      for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1);
    }
  }
  return ordered;
}

/** Light rows first, but not the trivial ones, and each output in turn. */
export function withSample(problem: Problem): Sampled {
  const { inputs, outputs } = problem;
  const reads = readableIn(problem);
  const weights = inputs.map((row, at) =>
    Math.max(weightOf(outputs[at]), ...reads.map((index) => weightOf(row[index]))),
  );
  const byWeight = sortedBy([...inputs.keys()], (row) => weights[row] as number);
  const weightAt = (share: number): number =>
    weights[byWeight[Math.floor(share * byWeight.length)] as number] as number;
  const trivial = Math.max(weightAt(TRIVIAL_SHARE), Math.min(TRIVIAL_WEIGHT, weightAt(0.5)));
  const usual = byWeight.filter((row) => (weights[row] as number) >= trivial);
  // The lightest rows may all have one length, which would then look like a constant.
  const heavier = usual
    .slice(LIGHT_ROWS)
    .filter((row, at) => weights[row] !== weights[usual[LIGHT_ROWS + at - 1] as number]);
  const light = [...usual.slice(0, LIGHT_ROWS), ...heavier.slice(0, HEAVIER_ROWS)];
  const varied = mostVariedFirst(problem, light);
  const turns = new Map<string, number>();
  const turnOf = (row: number): number => {
    const key = toSource(outputs[row]);
    turns.set(key, (turns.get(key) ?? 0) + 1);
    return turns.get(key) as number;
  };
  // Smaller problems are made from the first rows only, so those after the sample are of all sizes.
  const others = [...inputs.keys()];
  const hasFewValues = new Set<Value>(outputs).size < SAMPLED_ROWS / 2;
  return {
    problem: onRows(problem, sortedBy([...new Set([...varied, ...others])], turnOf)),
    count: Math.min(inputs.length, hasFewValues ? SAMPLED_ROWS_OF_FEW_VALUES : SAMPLED_ROWS),
  };
}

/** Which rows of a parent's sample a part of it starts with, if they are enough to go by. */
export function inheritedRows(part: Problem, parent: Problem, count: number): number[] | undefined {
  if (part.reads !== parent.reads) return undefined;
  const sample = parent.inputs.slice(0, count);
  const rows = part.inputs
    .slice(0, count)
    .map((inputs) => sample.indexOf(inputs))
    .filter((row) => row >= 0);
  const outputs = part.outputs.slice(0, rows.length);
  const isRare = (verdict: boolean): boolean =>
    outputs.filter((output) => output === verdict).length < LEAST_INHERITED.ofAVerdict;
  if (typeof outputs[0] === 'boolean' && (isRare(true) || isRare(false))) return undefined;
  const isInFront = rows.every((row, at) => part.inputs[at] === sample[row]);
  return isInFront && rows.length >= Math.min(LEAST_INHERITED.rows, count) ? rows : undefined;
}
