import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { grouped } from './operator.ts';
import {
  type Problem,
  readableIn,
  readableInCallback,
  sizeOf,
  variableName,
  widthOf,
} from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

/** Where a count starts on each row, and which way it goes. */
interface Count {
  start: string;
  firsts: number[];
  step: 1 | -1;
  weight: number;
}

const MOST_ROWS = 400;
const FAILURES_A_ROW = 6;
const LONGEST = { recursion: 2500, loop: 100_000 };
/** With fewer outputs than this, a table or a branch is shorter. */
const LEAST_OUTPUTS = 5;

function distancesOf({ firsts, step }: Count, outputs: readonly number[]): number[] {
  return outputs.map((output, row) => step * (output - (firsts[row] as number)));
}

/** Counts from an input, or else from 0 or 1. An output that stays near an input is good evidence. */
function countsFor(problem: Problem): Count[] {
  const outputs = problem.outputs as number[];
  const reaches = (count: Count): boolean =>
    distancesOf(count, outputs).every((distance) => distance >= 0 && distance < LONGEST.loop);
  const fromInputs = readableIn(problem).flatMap((index) => {
    const values = problem.inputs.map((inputs) => inputs[index] as number);
    if (!(kindsOf(values) & KINDS.integer)) return [];
    const near = values.filter((value, row) => 4 * Math.abs(Number(outputs[row]) - value) < value);
    const weight = 2 * near.length > values.length ? 40 : 3;
    const counts = ([1, -1] as const).flatMap((step) =>
      [step, 0].map((offset) => ({
        start: `${variableName(index)}+${offset}`.replace('+-', '-').replace('+0', ''),
        firsts: values.map((value) => value + offset),
        step,
        weight,
      })),
    );
    return counts.find(reaches) ?? [];
  });
  const fromConstants = [1, 0].map(
    (first): Count => ({ start: `${first}`, firsts: outputs.map(() => first), step: 1, weight: 5 }),
  );
  const fromConstant = fromInputs.some(({ step }) => step > 0) ? [] : fromConstants.find(reaches);
  return fromInputs.concat(fromConstant ?? []);
}

/** The test holds for the output, and for no number on the way to it. */
function testProblem(problem: Problem, count: Count): Problem {
  const [inputs, outputs]: [Value[][], Value[]] = [[], []];
  for (const [row, distance] of distancesOf(count, problem.outputs as number[]).entries()) {
    if (inputs.length >= MOST_ROWS) break;
    const spaced = Array.from({ length: FAILURES_A_ROW }, (_, at) =>
      Math.ceil((distance * (at + 1)) / FAILURES_A_ROW),
    );
    for (const back of new Set([0, Math.min(1, distance), ...spaced])) {
      inputs.push([
        ...(problem.inputs[row] ?? []),
        Number(problem.outputs[row]) - count.step * back,
      ]);
      outputs.push(back === 0);
    }
  }
  return { ...problem, inputs, outputs, reads: readableInCallback(problem, 1), isCondition: true };
}

function search({ goal, solve }: Solving, count: Count, effort: Effort): void {
  const { problem } = goal;
  const [name, sign] = [variableName(widthOf(problem)), count.step > 0 ? '+' : '-'];
  const isDeep = Math.max(...distancesOf(count, problem.outputs as number[])) > LONGEST.recursion;
  const spell = (test: string): string =>
    isDeep
      ? `(${name}=>{for(;!${test};)${name}${sign}${sign};return ${name}})(${count.start})`
      : `($c=${name}=>${test}?${name}:$c(${name}${sign}1))(${count.start})`;
  const maxSize = goal.maxSize - sizeOf(spell('()'));
  const test = solve({ ...testProblem(problem, count), maxSize }, effort);
  goal.offer(test && spell(grouped(test)));
}

/** Brute force: the output is the first number that passes a test, counting up or down. */
export function* counting(solving: Solving): Iterable<Attempt> {
  const { problem } = solving.goal;
  const { outputs } = problem;
  if (!(kindsOf(outputs) & KINDS.integer) || new Set(outputs).size < LEAST_OUTPUTS) return;
  for (const count of countsFor(problem)) {
    const weight = count.weight / (solving.depth > 0 ? 3 : 1);
    yield { weight, run: (effort) => search(solving, count, effort) };
  }
}
