import { expect, test } from 'vitest';
import { isMissing, kindsOf } from './kinds.ts';
import { NATIVE_OPERATORS } from './native-operators.ts';

// biome-ignore format: a row each
const OPERANDS = [
  ...Array.from({ length: 130 }, (_, number) => [number - 2]),
  [[[1, 4], [-2, 0], [3, 3]]], [[[2, 5]]], [[[5, 2]]], [[[1, 2, 3]]], [[]],
  ['2020-02-29'], ['1969-12-31'], ['May 1'], ['2 * (3 - 4)'], ['1/4+5'],
  ['99999999999999999999', '-7'], ['007', '12'], ['banana', 'bnn'], ['banana', 'nb'], ['a.b', '.'],
  [1900, 2], [2024, 2], [2023, 12], [2000, 1, 1], [1999, 12, 31], [2021, 2, 30],
  ...[...'+-*/%a'].flatMap((sign) => [[7, sign, -2], [-0.5, sign, 3]]),
];

test.each(NATIVE_OPERATORS.map((each) => [each.spell(['a', 'b', 'c']), each]))(
  '%s gives what its native form gives',
  (code, operator) => {
    const run = new Function('a', 'b', 'c', `let $f, $t; return ${code}`);
    const accepted = OPERANDS.filter(
      (operands) =>
        operands.length === operator.operands.length &&
        operands.every((value, at) => kindsOf([value]) & operator.operands[at].kind) &&
        !isMissing(operator.apply(...operands)),
    );
    expect(accepted.length).toBeGreaterThan(1);
    for (const operands of accepted) expect(run(...operands)).toEqual(operator.apply(...operands));
  },
);
