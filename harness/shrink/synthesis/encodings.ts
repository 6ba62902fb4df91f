import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { grouped, operand } from './operator.ts';
import { onRows, readableIn, sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

/** A last step that can be undone. What went into it is of another type, with other strategies. */
interface Encoding {
  weight: number;
  /** Nothing if the step cannot give this output. */
  decode(output: Value): Value;
  spell(code: string): string;
}

/** Few outputs are better looked up, and fit many encodings by chance. */
const LEAST_OUTPUTS = 8;
const CARRIED = /^10*$/;
const PADDING = /^0+(?=.)/;

function inBase(base: number, isUpperCase = false): Encoding {
  const call = base === 10 ? '+""' : `.toString(${base})${isUpperCase ? '.toUpperCase()' : ''}`;
  return {
    weight: 25,
    decode(output) {
      const number = Number.parseInt(output as string, base);
      const text = isUpperCase ? number.toString(base).toUpperCase() : number.toString(base);
      return Number.isSafeInteger(number) && text === output ? number : undefined;
    },
    spell: (code) => grouped(code) + call,
  };
}

/** The first that suits all the outputs is taken. */
const NUMERALS = [inBase(2), inBase(10), inBase(16), inBase(16, true)];

const CHARACTER: Encoding = {
  weight: 15,
  decode: (output) => (/^.$/.test(output as string) ? (output as string).charCodeAt(0) : undefined),
  spell: (code) => `String.fromCharCode(${code})`,
};

const HALF: Encoding = {
  weight: 25,
  decode: (output) => (Number.isInteger(2 * Number(output)) ? 2 * Number(output) : undefined),
  spell: (code) => `${operand(code)}/2`,
};

const DIGITS: Encoding = { weight: 8, decode: String, spell: (code) => `+${operand(code)}` };

function decoded({ decode }: Encoding, outputs: readonly Value[]): Value[] | undefined {
  return outputs.every((output) => decode(output) !== undefined) ? outputs.map(decode) : undefined;
}

function undoing({ goal, solve }: Solving, encoding: Encoding, encoded: Value[]): Attempt[] {
  const outputs = decoded(encoding, encoded);
  const run = (effort: Effort): void => {
    const maxSize = goal.maxSize - sizeOf(encoding.spell('_'));
    const code = outputs && solve({ ...goal.problem, outputs, maxSize }, effort);
    goal.offer(code && encoding.spell(code));
  };
  return outputs ? [{ weight: encoding.weight, run }] : [];
}

/** Numerals, perhaps with zeros in front up to a width that is a problem of its own. */
function numerals(solving: Solving): Attempt[] {
  const { goal, solve } = solving;
  const texts = goal.problem.outputs as string[];
  const bare = texts.map((text) => text.replace(PADDING, ''));
  const numeral = NUMERALS.find((each) => decoded(each, bare));
  if (!numeral) return [];
  if (!texts.some((text) => PADDING.test(text))) return undoing(solving, numeral, texts);
  const run = (effort: Effort): void => {
    const lengths = texts.map(({ length }) => length);
    const widest = Math.max(...lengths.filter((length, row) => length !== bare[row]?.length));
    // A numeral that may have outgrown its width says nothing of it.
    const rows = [...texts.keys()].filter(
      (row) => Number(lengths[row]) <= widest && !CARRIED.test(texts[row] as string),
    );
    const widths = onRows(goal.problem, rows, (row) => lengths[row]);
    const width = solve(widths, effort.share(0.3));
    if (width === undefined) return;
    const spell = (code: string): string => `${grouped(numeral.spell(code))}.padStart(${width},0)`;
    undoing(solving, { ...numeral, spell }, bare)[0]?.run(effort);
  };
  return [{ weight: numeral.weight, run }];
}

/** Whether each output has about as many digits as some input, and so may be made of them. */
function mayBeDigits({ goal: { problem } }: Solving): boolean {
  const lengthOf = (value: Value): number => String(value).replaceAll(',', '').length;
  return readableIn(problem).some((index) => {
    const alike = problem.outputs.filter((output, row) => {
      const length = lengthOf(problem.inputs[row]?.[index]);
      return length > 2 && length === lengthOf(output);
    });
    return alike.length > 0.7 * problem.outputs.length;
  });
}

/** A text as a number that was written out, and a number as its digits or as a half. */
export function* encodings(solving: Solving): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  const kinds = kindsOf(outputs);
  if (new Set(outputs).size < LEAST_OUTPUTS) return;
  if (kinds & KINDS.text) {
    const attempts = numerals(solving);
    yield* attempts.length > 0 ? attempts : undoing(solving, CHARACTER, outputs);
  } else if (kinds & KINDS.integer) {
    if (solving.depth === 0 && mayBeDigits(solving)) yield* undoing(solving, DIGITS, outputs);
  } else if (kinds & KINDS.number) yield* undoing(solving, HALF, outputs);
}
