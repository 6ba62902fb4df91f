import { expect, test } from 'vitest';
import { load } from '../../testing/shrinking.ts';
import { Random } from '../search/random.ts';
import { Effort } from '../synthesis/effort.ts';
import { withPlainNames } from '../synthesis/problem.ts';
import { synthesize } from '../synthesis/solve.ts';
import { affinityOf, basesFor, recursionsOver } from './recursions.ts';

const random = new Random(1);
const upTo = (most) => 1 + Math.floor(random.next() * most);
const digits = () => Array.from({ length: 1 + upTo(7) }, () => upTo(9));

/** The recursion that suits an answer best, with its step's rows. */
function likeliest(inputs, answer) {
  const studies = recursionsOver(inputs).map((recursion) => {
    const rows = inputs
      .filter((input) => recursion.smaller(input))
      .map((input) => ({
        inputs: [...recursion.variables(input), answer(...recursion.smaller(input))],
        output: answer(...input),
      }));
    return { recursion, rows, affinity: affinityOf(rows) };
  });
  return studies.sort((first, second) => second.affinity - first.affinity)[0];
}

const weighted = (list) => list.reduce((sum, item, at) => sum + item * (list.length - at), 0);
const oddDigits = (n) => n && oddDigits(Math.floor(n / 10)) + (n % 2);
const remainders = (a, b) => (b < a ? 0 : remainders(a, b - 1) + (b % 7));

test.each([
  ['a list', () => [digits()], weighted],
  ['the digits', () => [upTo(1e9)], oddDigits],
  ['a range', () => [upTo(50), 50 + upTo(200)], remainders],
])('a recursion over %s is made from its step', (_, make, answer) => {
  const inputs = Array.from({ length: 120 }, make);
  const { recursion, rows } = likeliest(inputs.slice(0, 80), answer);
  const problem = {
    inputs: rows.map((row) => row.inputs),
    outputs: rows.map((row) => row.output),
    constants: [7, 8],
    isCondition: false,
    maxSize: 30,
  };
  const [step] = synthesize(problem, new Effort(6e6));
  for (const script of recursion.spell(step, basesFor(0)[0])) {
    const found = load(withPlainNames(script, ['a', 'b']));
    expect(inputs.map((input) => found(...input))).toEqual(inputs.map((input) => answer(...input)));
  }
});

test('an answer that owes nothing to smaller ones suggests no recursion', () => {
  const inputs = Array.from({ length: 80 }, () => [digits()]);
  expect(likeliest(inputs, (list) => (list.join('') * 7919) % 10_007).affinity).toBeLessThan(0.5);
});
