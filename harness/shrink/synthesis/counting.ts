import type { Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { grouped, operand } from './operator.ts';
import { type Problem, readableInCallback, sizeOf, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spell } from './term.ts';

/** Where a count starts on each row, and which way it goes. */
interface Count {
  start: string;
  firsts: number[];
  step: 1 | -1;
}

const MOST_ROWS = 400;
const DEAREST_START = 3;
const FAILURES_A_ROW = 6;
const LONGEST = { recursion: 2500, loop: 100_000 };
/** With fewer outputs than this, a table or a branch is shorter. */
const LEAST_OUTPUTS = 5;

function distancesOf({ firsts, step }: Count, outputs: readonly number[]): number[] {
  return outputs.map((output, row) => step * (output - (firsts[row] as number)));
}

/** The nearest start on each side: 0, a variable, or a measure of a list, perhaps one step on. */
function countsFor({ goal, bank }: Solving): Count[] {
  const outputs = goal.problem.outputs as number[];
  const starts = bank.terms
    .filter(
      ({ kinds, cost }) =>
        kinds & KINDS.integer && !(kinds & KINDS.literal) && cost <= DEAREST_START,
    )
    .filter(({ operands }) => operands.every(({ kinds }) => kinds & KINDS.list))
    .map((term) => ({ code: spell(term), values: goal.column(term) as number[] }))
    .filter(({ values }) => kindsOf(values) & KINDS.integer);
  const zero = { code: '0', values: outputs.map(() => 0) };
  const totalOf = (numbers: number[]): number =>
    numbers.reduce((sum, each) => sum + Math.abs(each), 0);
  return ([1, -1] as const).flatMap((step) => {
    const counts = [zero, ...starts].flatMap(({ code, values }) =>
      [0, step].map((offset): Count => {
        const start = offset === 0 ? code : `${operand(code)}${offset > 0 ? '+' : '-'}1`;
        return { start, firsts: values.map((value) => value + offset), step };
      }),
    );
    const reaching = counts.filter((count) =>
      distancesOf(count, outputs).every((distance) => distance >= 0 && distance < LONGEST.loop),
    );
    return sortedBy(reaching, (count) => totalOf(distancesOf(count, outputs))).slice(0, 1);
  });
}

/** Outputs that stay close to their start are good evidence. */
function weightOf(count: Count, outputs: readonly number[]): number {
  const distances = distancesOf(count, outputs);
  const near = distances.filter((distance, row) => 4 * distance < Math.abs(outputs[row] ?? 0));
  const moved = distances.filter((distance) => distance > 0);
  if (3 * moved.length < outputs.length) return 1;
  return 2 * near.length > outputs.length ? 40 : count.step > 0 ? 5 : 3;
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
  const spellCount = (test: string): string =>
    isDeep
      ? `(${name}=>{for(;!${test};)${name}${sign}${sign};return ${name}})(${count.start})`
      : `($c=${name}=>${test}?${name}:$c(${name}${sign}1))(${count.start})`;
  const maxSize = goal.maxSize - sizeOf(spellCount('()'));
  const test = solve({ ...testProblem(problem, count), maxSize }, effort);
  goal.offer(test && spellCount(grouped(test)));
}

/** Brute force: the output is the first number that passes a test, counting up or down. */
export function* counting(solving: Solving): Iterable<Attempt> {
  const { problem } = solving.goal;
  const { outputs } = problem;
  if (!(kindsOf(outputs) & KINDS.integer) || new Set(outputs).size < LEAST_OUTPUTS) return;
  for (const count of countsFor(solving)) {
    const weight = weightOf(count, outputs as number[]) / (solving.depth > 0 ? 3 : 1);
    yield { weight, run: (effort) => search(solving, count, effort) };
  }
}
