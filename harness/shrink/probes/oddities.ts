import type { Outcome } from '../../languages/outcome.ts';
import { isRecord, mapLeaves, someLeaf, type Value } from '../../values/value.ts';
import type { Dictionary } from './dictionary.ts';

/** With this many inputs of one length and no other, the length is taken to be fixed. */
const ENOUGH_OF_ONE_LENGTH = 3;
/** A number this many times the largest in the valid inputs and the code is out of their range. */
const FAR_BEYOND = 10;
const NON_ANSWER = /NaN|undefined|Infinity/;

function haveOneLength(values: Value[]): boolean {
  const sequences = values.filter((value) => typeof value === 'string' || Array.isArray(value));
  return new Set(sequences.map(({ length }) => length)).size <= 1;
}

function addTraits(value: Value, place: string, traits: Set<string>): void {
  if (typeof value === 'number' || typeof value === 'bigint') {
    if (value < 0) traits.add(`negative ${place}`);
    if (Number(value) % 1 !== 0) traits.add(`fraction ${place}`);
  } else if (typeof value === 'string') {
    if (/[A-Z]/.test(value)) traits.add(`capital ${place}`);
    if (/[a-z]/.test(value)) traits.add(`small letter ${place}`);
    if (/^\s|\s$/.test(value)) traits.add(`padded ${place}`);
  } else if (Array.isArray(value)) {
    if (!haveOneLength(value)) traits.add(`ragged ${place}`);
    for (const item of value) addTraits(item, `${place}[]`, traits);
  } else if (isRecord(value)) {
    for (const [key, member] of Object.entries(value)) addTraits(member, `${place}.${key}`, traits);
  }
}

function traitsOf(input: Value[]): Set<string> {
  const traits = new Set<string>(haveOneLength(input) ? [] : ['ragged']);
  for (const [at, value] of input.entries()) addTraits(value, String(at), traits);
  return traits;
}

function magnitudeOf(value: Value): number {
  if (typeof value === 'number' || typeof value === 'bigint') return Math.abs(Number(value)) || 0;
  const members = typeof value === 'object' ? Object.values(value ?? {}) : [];
  return members.reduce((most: number, member) => Math.max(most, magnitudeOf(member)), 0);
}

/** Whether the outcome is of the kind that code gives for an input that it was not made for. */
export function lacksAnswer({ value, printed = '' }: Outcome): boolean {
  const isLacking = (leaf: Value): boolean =>
    leaf === null ||
    (typeof leaf === 'number' && Math.abs(leaf) > 2 ** 53) ||
    NON_ANSWER.test(String(leaf));
  return NON_ANSWER.test(printed) || (printed === '' && someLeaf(value, isLacking));
}

/** What the valid inputs and their outputs never are: negative, say, or huge, ragged or `NaN`. */
export class Oddities {
  private readonly mentioned: Set<string>;
  private readonly largest: number;
  private readonly usual: Set<string>;
  private readonly fixedLengths: (number | undefined)[];
  private readonly mayLackAnswer: boolean;

  /** What the code itself mentions is never odd. */
  constructor(
    inputs: readonly Value[][],
    outcomes: readonly Outcome[],
    { numbers, texts }: Dictionary,
  ) {
    this.largest = FAR_BEYOND * Math.max(FAR_BEYOND, magnitudeOf([...inputs, numbers]));
    this.mentioned = new Set(texts.join(''));
    this.usual = new Set(inputs.flatMap((input) => [...traitsOf(input)]));
    this.mayLackAnswer = outcomes.some(lacksAnswer);
    this.fixedLengths = (inputs[0] ?? []).map((first, at) => {
      const isFixed =
        inputs.length >= ENOUGH_OF_ONE_LENGTH && haveOneLength(inputs.map((input) => input[at]));
      return isFixed && Array.isArray(first) ? first.length : undefined;
    });
  }

  isOdd(input: Value[], outcome: Outcome): boolean {
    const unmentioned = (leaf: Value): Value =>
      typeof leaf === 'string'
        ? leaf.replace(/./gs, (each) => (this.mentioned.has(each) ? '#' : each))
        : leaf;
    const traits = traitsOf(input.map((value) => mapLeaves(value, unmentioned)));
    const isResized = (length: number | undefined, at: number): boolean =>
      length !== undefined && (input[at] as Value[] | undefined)?.length !== length;
    return (
      [...traits].some((trait) => !this.usual.has(trait)) ||
      magnitudeOf(input) > this.largest ||
      this.fixedLengths.some(isResized) ||
      (!this.mayLackAnswer && lacksAnswer(outcome))
    );
  }
}
