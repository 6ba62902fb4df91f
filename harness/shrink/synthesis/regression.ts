import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { operand } from './operator.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spellLiteral, spellOperand, type Term } from './term.ts';

/** A term times a fraction. Without a term it is a constant. */
type Summand = [factor: number, term?: Term];

interface Range {
  least: number;
  most: number;
}

/** So many of the cheapest terms are each tried beside every other. */
const MOST_PARTNERS = 50;
const LARGEST_DENOMINATOR = 12;
const TOLERANCE = 1e-9;
const LOOK_COST = 3;

function valuesOf(term: Term): number[] {
  return term.values as number[];
}

function isNear(first: number, second: number): boolean {
  return Math.abs(first - second) <= TOLERANCE * (Math.abs(first) + Math.abs(second) + TOLERANCE);
}

/** The slope and the intercept of the line through all the points, if there is one. */
function lineThrough(xs: readonly number[], ys: readonly number[]): [number, number] | undefined {
  const [x, y] = [xs[0] as number, ys[0] as number];
  let slope = Number.NaN;
  for (let row = 1; row < xs.length; row++) {
    const run = (xs[row] as number) - x;
    const rise = (ys[row] as number) - y;
    if (run !== 0 && Number.isNaN(slope)) slope = rise / run;
    else if (run === 0 ? !isNear(ys[row] as number, y) : !isNear(rise, slope * run))
      return undefined;
  }
  return slope ? [slope, y - slope * x] : undefined;
}

/** The least whole number that makes all the factors whole: a small one, or the inverse of one. */
function denominatorOf(factors: readonly number[]): number | undefined {
  const small = Array.from({ length: LARGEST_DENOMINATOR }, (_, at) => at + 1);
  const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-6;
  const fits = (denominator: number): boolean =>
    factors.every((factor) => isWhole(factor * denominator)) &&
    Math.round((factors[0] as number) * denominator) !== 0;
  return [...small, Math.round(Math.abs(1 / (factors[0] as number)))].find(fits);
}

/** Offers the sum, perhaps times a term or over it, if it is right on every row. */
function offerSum({ goal }: Solving, summands: Summand[], scale?: ['*' | '/', Term]): void {
  const denominator = denominatorOf(summands.map(([factor]) => factor));
  if (!denominator) return;
  const whole = summands
    .map(([factor, term]): Summand => [Math.round(factor * denominator), term])
    .filter(([factor]) => factor !== 0)
    .sort(([first], [second]) => Math.sign(second) - Math.sign(first));
  const spellSummand = ([factor, term]: Summand): string => {
    const size = Math.abs(factor);
    const product = [
      ...(term ? [spellOperand(term)] : []),
      ...(size !== 1 || !term ? [spellLiteral(size)] : []),
    ];
    return `${factor < 0 ? '-' : '+'}${product.join('*')}`;
  };
  const code = (): string => {
    const sum = whole.map(spellSummand).join('').replace(/^\+/, '');
    const tail = `${scale ? scale[0] + spellOperand(scale[1]) : ''}${denominator > 1 ? `/${spellLiteral(denominator)}` : ''}`;
    return tail && whole.length > 1 ? `(${sum})${tail}` : sum + tail;
  };
  goal.offerIfRight(code, (row) => {
    const at = (term: Term | undefined): number => {
      const value = term ? goal.valueOn(term, row) : 1;
      return typeof value === 'number' ? value : Number.NaN;
    };
    const sum = whole.reduce((total, [factor, term]) => total + factor * at(term), 0);
    return (scale?.[0] === '/' ? sum / at(scale[1]) : sum * at(scale?.[1])) / denominator;
  });
}

/** The term with one more operator, whose constant is read off the outputs. */
function offerReduced({ goal }: Solving, term: Term, outputs: number[]): void {
  const values = valuesOf(term);
  const largest = outputs.indexOf(Math.max(...outputs));
  const divisor = Math.floor((values[largest] as number) / (outputs[largest] as number));
  const tryOut = (apply: (value: number) => number, spell: (code: string) => string): void => {
    if (values.every((value, row) => apply(value) === outputs[row]))
      goal.offerIfRight(
        () => spell(spellOperand(term)),
        (row) => apply(Number(goal.valueOn(term, row))),
      );
  };
  tryOut(Math.abs, (code) => `Math.abs(${code})`);
  tryOut(Math.round, (code) => `Math.round(${code})`);
  tryOut(Math.ceil, (code) => `Math.ceil(${code})`);
  if (divisor > 1)
    tryOut(
      (value) => (value / divisor) | 0,
      (code) => `${code}/${divisor}|0`,
    );
}

/** The term, shifted and wrapped around into the range of the outputs, as a letter or an hour is. */
function offerWrapped({ goal }: Solving, term: Term, outputs: number[], range: Range): void {
  const values = valuesOf(term);
  const modulus = range.most - range.least + 1;
  const gap = (outputs[0] as number) - range.least - (values[0] as number);
  const shift = ((gap % modulus) + modulus) % modulus;
  const apply = (value: number): number => ((value + shift) % modulus) + range.least;
  if (!values.every((value, row) => apply(value) === outputs[row])) return;
  const plus = (number: number): string => (number === 0 ? '' : `+${spellLiteral(number)}`);
  goal.offerIfRight(
    () => `${operand(spellOperand(term) + plus(shift))}%${modulus}${plus(range.least)}`,
    (row) => apply(Number(goal.valueOn(term, row))),
  );
}

/** The output as `a*first+b*second+c`. Taking `first` out of both sides leaves a line. */
function offerPlanes(solving: Solving, first: Term, terms: Term[], outputs: number[]): void {
  const xs = valuesOf(first);
  const other = xs.findIndex((x) => x !== xs[0]);
  const slopeOf = (ys: readonly number[]): number =>
    ((ys[other] as number) - (ys[0] as number)) / ((xs[other] as number) - (xs[0] as number));
  const [rests, wantedSlope] = [xs.map(() => 0), slopeOf(outputs)];
  const wanted = outputs.map((y, row) => y - wantedSlope * (xs[row] as number));
  for (const second of terms) {
    const ys = valuesOf(second);
    const slope = slopeOf(ys);
    for (let row = 0; row < xs.length; row++)
      rests[row] = (ys[row] as number) - slope * (xs[row] as number);
    rests[other] = rests[0] as number;
    const line = second.size + first.size < solving.goal.maxSize && lineThrough(rests, wanted);
    if (line)
      offerSum(solving, [[line[0], second], [wantedSlope - line[0] * slope, first], [line[1]]]);
  }
}

function search(solving: Solving, effort: Effort): void {
  const { goal, bank } = solving;
  const all = goal.problem.outputs as number[];
  const outputs = all.slice(0, goal.sampled);
  const terms = bank.terms.filter(({ kinds }) => kinds & KINDS.number && !(kinds & KINDS.literal));
  const offerLines = (wanted: number[], scale?: ['*' | '/', Term]): void => {
    if (!wanted.every(Number.isFinite)) return;
    for (const term of terms) {
      const line = lineThrough(valuesOf(term), wanted);
      if (line) offerSum(solving, [[line[0], term], [line[1]]], scale);
    }
  };
  offerLines(outputs);
  const range = { least: Math.min(...all), most: Math.max(...all) };
  for (const term of terms) {
    offerReduced(solving, term, outputs);
    offerWrapped(solving, term, outputs, range);
  }
  effort.spend(10 * LOOK_COST * terms.length);
  for (const partner of terms.slice(0, MOST_PARTNERS)) {
    if (effort.isSpent) return;
    const values = valuesOf(partner);
    offerPlanes(solving, partner, terms, outputs);
    offerLines(
      outputs.map((output, row) => output / (values[row] as number)),
      ['*', partner],
    );
    offerLines(
      outputs.map((output, row) => output * (values[row] as number)),
      ['/', partner],
    );
    effort.spend(3 * LOOK_COST * terms.length);
  }
}

/** A number as one or two stored terms with constants that are fitted to the outputs. */
export function* regression(solving: Solving): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  if (kindsOf(outputs) & KINDS.number && new Set(outputs).size > 2)
    yield { weight: 4, isQuick: true, run: (effort) => search(solving, effort) };
}
