import fc, { type Arbitrary } from 'fast-check';
import type { Value } from '../../values/value.ts';
import { type Dictionary, withNeighbours } from '../probes/dictionary.ts';
import { Mutator } from '../probes/mutate.ts';
import { Random } from '../search/random.ts';

const SMALL_NUMBERS = 130;
const SHRINK_PATHS = 40;
const LONGEST_PATH = 12;

/** Arithmetic also tends to change its behaviour near powers. */
function withPowers(dictionary: Dictionary): Dictionary {
  const powers = [2, 3, 10].flatMap((base) =>
    Array.from({ length: 54 }, (_, power) => base ** power),
  );
  const centres = [...dictionary.multiples, ...withNeighbours(powers)];
  const negatives = [...dictionary.numbers, ...powers].map((each) => 0 - each);
  return { ...dictionary, multiples: [...Array(SMALL_NUMBERS).keys(), ...centres, ...negatives] };
}

/** Inputs from the paths that fast-check takes towards simpler ones. */
function simplified(
  arbitrary: Arbitrary<Value[]>,
  seed: number,
  onProgress: () => void,
): Value[][] {
  const inputs: Value[][] = [];
  const random = new Random(seed);
  for (let path = 0; path < SHRINK_PATHS; path++) {
    onProgress();
    const start = inputs.length;
    const goesOn = (input: Value[]): boolean =>
      inputs.push(input) === start + 1 ||
      (inputs.length < start + LONGEST_PATH && random.chance(0.4));
    // A check cannot be told to stop, but it can be told that all is well from here on.
    fc.check(
      fc.property(arbitrary, (input) => inputs.length >= start + LONGEST_PATH || !goesOn(input)),
      { seed: seed + path, numRuns: 1 },
    );
  }
  return inputs;
}

/** Whether the generator says that it could have made the input. */
export function vouchesFor(arbitrary: Arbitrary<Value[]>, input: Value[]): boolean {
  // It says no by throwing and catching, and the stack traces would take most of the time.
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return arbitrary.canShrinkWithoutContext(input);
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  }
}

/**
 * Valid inputs that sampling seldom gives. A changed input is kept only if the generator itself
 * says that it could have made it, so one built with `map` or `chain` gets fewer of these.
 */
export function boundaryInputs(
  arbitrary: Arbitrary<Value[]>,
  samples: Value[][],
  dictionary: Dictionary,
  seed: number,
  attempts: number,
  onProgress: () => void,
): Value[][] {
  const mutator = new Mutator(withPowers(dictionary), new Random(seed));
  const changed = Array.from({ length: samples.length > 0 ? attempts : 0 }, (_, attempt) =>
    mutator.mutate(samples[attempt % samples.length] as Value[]),
  );
  return [
    ...changed.filter((input) => vouchesFor(arbitrary, input)),
    ...simplified(arbitrary, seed, onProgress),
  ];
}
