import type { Value } from '../../values/value.ts';
import { calculate } from './arithmetic-text.ts';
import { type Operator, operatorFrom } from './operator.ts';

/** The golfed loops try every divisor, which takes too long on more. */
const LARGEST_FACTORED = 100_000;
const LONGEST_RANGE = 2000;
const YEARS = { first: 1000, last: 9999 };
const DATE = /^\d{4}-\d\d-\d\d$/;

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

function onDates(apply: (year: number, month: number, day: number) => number): Operator['apply'] {
  return (...values) => {
    const [year, month, day] = values as [number, number, number];
    const isDate = year >= YEARS.first && year <= YEARS.last && month <= 12;
    return isDate ? apply(year, month, day) : undefined;
  };
}

function onBigInts(apply: (left: bigint, right: bigint) => bigint): Operator['apply'] {
  const isNumeral = (text: Value): boolean => /^-?\d{1,200}$/.test(text as string);
  return (left, right) =>
    isNumeral(left) && isNumeral(right)
      ? String(apply(BigInt(left as string), BigInt(right as string)))
      : undefined;
}

/** Whether the part's characters stand in the text in their order. Only plain ones do in a regex. */
function hasInOrder(text: string, part: string): boolean | undefined {
  if (!/^[\w ]*$/.test(part) || text.includes('\n')) return undefined;
  let found = 0;
  for (const character of text) if (character === part[found]) found++;
  return found === part.length;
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
  operatorFrom(
    'BigInt($text)+BigInt($text2)+""',
    4,
    onBigInts((left, right) => left + right),
  ),
  operatorFrom(
    'BigInt($text)*BigInt($text2)+""',
    4,
    onBigInts((left, right) => left * right),
  ),
  operatorFrom('!!$text.match([...$text2].join`.*`)', 4, (text, part) =>
    hasInOrder(text as string, part as string),
  ),
  operatorFrom('Date.parse($text)', 1, (text) =>
    DATE.test(text as string) ? Date.parse(text as string) : undefined,
  ),
  operatorFrom('eval($number+$char+" "+$number2)', 3, (left, sign, right) =>
    /[-+*/%]/.test(sign as string) ? calculate(`${left}${sign} ${right}`) : undefined,
  ),
  operatorFrom('eval($text)', 3, (text) =>
    /^[-+*/%().\d ]+$/.test(text as string) ? calculate(text as string) : undefined,
  ),
  operatorFrom(
    'new Date($integer,$count,0).getDate()',
    2,
    onDates((year, month) => new Date(Date.UTC(year, month, 0)).getUTCDate()),
  ),
  operatorFrom(
    'new Date($integer,$count-1,$count2).getDay()',
    1,
    onDates((year, month, day) => new Date(Date.UTC(year, month - 1, day)).getUTCDay()),
  ),
  operatorFrom('new Date($text).getUTCDay()', 3, (text) =>
    DATE.test(text as string) ? new Date(text as string).getUTCDay() : undefined,
  ),
];
