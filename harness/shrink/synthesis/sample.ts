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
/** With fewer rows of a parent's sample than this, or of one verdict, its terms are of no use. */
const LEAST_INHERITED = { rows: 4, ofAVerdict: 2 };

/** A problem whose first rows are those that the enumeration looks at. */
interface Sampled {
  problem: Problem;
  count: number;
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
  const light = byWeight.filter((row) => (weights[row] as number) >= trivial).slice(0, LIGHT_ROWS);
  const stride = Math.max(1, Math.floor(light.length / (2 * SAMPLED_ROWS)));
  const spaced = sortedBy([...light.keys()], (at) => at % stride).map((at) => light[at] as number);
  const turns = new Map<string, number>();
  const turnOf = (row: number): number => {
    const key = toSource(outputs[row]);
    turns.set(key, (turns.get(key) ?? 0) + 1);
    return turns.get(key) as number;
  };
  const others = sortedBy(byWeight, (row) => Number((weights[row] as number) < trivial));
  const hasFewValues = new Set<Value>(outputs).size < SAMPLED_ROWS / 2;
  return {
    problem: onRows(problem, sortedBy([...new Set([...spaced, ...others])], turnOf)),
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
