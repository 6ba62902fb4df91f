import type { Value } from '../../values/value.ts';
import { literalFor } from './conversions.ts';
import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';
import { isSame, KINDS, kindsOf } from './kinds.ts';
import { operand } from './operator.ts';
import { onRows, type Problem, readableIn, sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

/** Some rows that all have one output, which the usual answer is unlikely to give. */
interface Exception {
  isExcepted(row: number): boolean;
  weight: number;
}

const LEAST_USUAL_ROWS = 20;
const TEST_SHARE = 0.3;

function typeOf(value: Value): string {
  return Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;
}

/** An output of another type, a -1 among counts, and the output for an empty input. Likeliest first. */
function exceptionsTo(problem: Problem): Exception[] {
  const { inputs, outputs } = problem;
  const types = outputs.map(typeOf);
  const [usual] = mostCommon([...new Set(outputs)].map(typeOf));
  const sequences = readableIn(problem).filter(
    (index) => kindsOf(inputs.map((each) => each[index])) & KINDS.sequence,
  );
  return [
    { isExcepted: (row) => types[row] !== usual, weight: 150 },
    { isExcepted: (row) => typeof outputs[row] === 'number' && outputs[row] < 0, weight: 30 },
    {
      isExcepted: (row) => sequences.some((index) => Object(inputs[row]?.[index]).length === 0),
      weight: 10,
    },
  ];
}

/** `test ? literal : answer`, where the literal would hide the answer from the other strategies. */
export function* exceptions({ goal, solve, depth }: Solving): Iterable<Attempt> {
  const { problem } = goal;
  const { outputs } = problem;
  if (depth > 0 || kindsOf(outputs) & KINDS.boolean) return;
  for (const { isExcepted, weight } of exceptionsTo(problem)) {
    const excepted = [...outputs.keys()].filter(isExcepted);
    const usual = [...outputs.keys()].filter((row) => !isExcepted(row));
    const special = outputs[excepted[0] ?? -1];
    const literal = excepted.length > 0 ? literalFor(special) : undefined;
    if (!literal || usual.length < LEAST_USUAL_ROWS) continue;
    if (!excepted.every((row) => isSame(outputs[row], special))) continue;
    const run = (effort: Effort): void => {
      const maxSize = goal.maxSize - sizeOf(literal) - 2;
      const choice = onRows(problem, [...outputs.keys()], isExcepted);
      const test = solve({ ...choice, isCondition: true, maxSize }, effort.share(TEST_SHARE));
      if (test === undefined) return;
      const answer = solve({ ...onRows(problem, usual), maxSize: maxSize - sizeOf(test) }, effort);
      goal.offer(answer && `${operand(test)}?${literal}:${answer}`);
    };
    yield { weight, run };
    return;
  }
}
