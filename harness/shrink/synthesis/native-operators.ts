import type { Value } from '../../values/value.ts';
import { type Operator, operatorFrom } from './operator.ts';

/** The golfed loops try every divisor, which takes too long on more. */
const LARGEST_FACTORED = 100_000;
const LONGEST_RANGE = 2000;
const DATE = /^\d{4}-\d\d-\d\d$/;

const ARITHMETIC: ReadonlyMap<Value, (left: number, right: number) => number> = new Map([
  ['+', (left: number, right: number): number => left + right],
  ['-', (left: number, right: number): number => left - right],
  ['*', (left: number, right: number): number => left * right],
  ['/', (left: number, right: number): number => left / right],
  ['%', (left: number, right: number): number => left % right],
]);

function leastFactor(number: number): number {
  for (let factor = 2; factor * factor <= number; factor++)
    if (number % factor === 0) return factor;
  return number;
}

function primeFactors(number: number): number[] {
  const factor = leastFactor(number);
  return number > 1 ? [factor, ...primeFactors(number / factor)] : [];
}

function divisors(number: number): number[] {
  const small: number[] = [];
  for (let each = 1; each * each <= number; each++) if (number % each === 0) small.push(each);
  return [...new Set([...small, ...small.map((each) => number / each).reverse()])];
}

function ofPositive(apply: (number: number) => Value): Operator['apply'] {
  return (value) => {
    const number = value as number;
    return Number.isInteger(number) && number > 0 && number <= LARGEST_FACTORED
      ? apply(number)
      : undefined;
  };
}

/** The whole numbers of each `[from, to]`, without `to`. */
function expanded(intervals: Value): Value {
  const numbers: number[] = [];
  for (const interval of intervals as Value[]) {
    const [from, to] = Array.isArray(interval) && interval.length === 2 ? interval : [];
    if (typeof from !== 'number' || typeof to !== 'number' || !Number.isSafeInteger(to - from))
      return undefined;
    if (to < from || numbers.length + to - from > LONGEST_RANGE) return undefined;
    for (let step = 0; step < to - from; step++) numbers.push(from + step);
  }
  return numbers;
}

const GREATEST_DIVISOR = '($x=>{for($t=$x;$x%--$t;);return $t})($figure)';

/** Operators whose golfed spelling is too slow to enumerate with, or would run a user's text. */
export const NATIVE_OPERATORS: readonly Operator[] = [
  operatorFrom(
    `${GREATEST_DIVISOR}==1`,
    2,
    ofPositive((number) => number > 1 && leastFactor(number) === number),
  ),
  operatorFrom(
    GREATEST_DIVISOR,
    4,
    ofPositive((number) => (number > 1 ? number / leastFactor(number) : 0)),
  ),
  operatorFrom('[...Array($figure+1).keys()].filter($x=>$figure%$x<1)', 3, ofPositive(divisors)),
  operatorFrom(
    '($f=($x,$y)=>$x<2?[]:$x%$y?$f($x,$y+1):[$y,...$f($x/$y,$y)])($figure,2)',
    4,
    ofPositive(primeFactors),
  ),
  operatorFrom('$nested.flatMap(([$x,$y])=>[...Array($y-$x)].map($i=>$x++))', 3, expanded),
  operatorFrom('Date.parse($text)', 1, (text) =>
    DATE.test(text as string) ? Date.parse(text as string) : undefined,
  ),
  operatorFrom('eval($number+$char+" "+$number2)', 3, (left, sign, right) =>
    ARITHMETIC.get(sign)?.(left as number, right as number),
  ),
];
