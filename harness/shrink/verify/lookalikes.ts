// A generator that draws from a list of tests cannot show a fault that none of them meets. Inputs
// that are crossed from them can, but may be invalid. Code that relies on what valid inputs have in
// common differs from the original on many of them, and code with a rare fault on very few.
import { inContext, type PoolContext } from '../../judge/context.ts';
import { type Failure, isRunaway } from '../../judge/failure.ts';
import { tryCases } from '../../judge/trial.ts';
import type { Runnable } from '../../languages/convention.ts';
import { isRecord, type Value } from '../../values/value.ts';
import type { Case } from '../../workspace/challenge.ts';
import { literalsOf } from '../probes/literals.ts';
import type { Random } from '../search/random.ts';

/** A difference on more than this share of the lookalikes is put down to their being invalid. */
const RARE = 1 / 200;
const CELL_SHARE = 0.7;
const LEAST_LISTED = 10;
const BATCH = 400;
const TIMEOUT_MS = 150;

/** The first list, with the item at one random place crossed with the second's. */
function withOneCrossed(
  first: Value[],
  second: Value[],
  random: Random,
  cross: typeof crossed,
): Value[] {
  const at = Math.floor(random.next() * Math.min(first.length, second.length));
  return first.map((item, index) =>
    index === at && at < second.length ? cross(item, second[at], random) : item,
  );
}

/** The first with one of its innermost items taken from the second. */
function withCellOf(first: Value, second: Value, random: Random): Value {
  const areLists = Array.isArray(first) && Array.isArray(second);
  return areLists ? withOneCrossed(first, second, random, withCellOf) : second;
}

function crossed(first: Value, second: Value, random: Random): Value {
  if (Number.isSafeInteger(first) && Number.isSafeInteger(second))
    return Math.round(Number(first) + (Number(second) - Number(first)) * random.next()) + 0;
  if (typeof first === 'string' && typeof second === 'string')
    return (crossed([...first], [...second], random) as string[]).join('');
  if (Array.isArray(first) && Array.isArray(second)) {
    // Code that only takes a checksum of a matrix misses two changes that cancel out.
    if (Array.isArray(first[0]) && random.chance(CELL_SHARE))
      return withCellOf(withCellOf(first, second, random), second, random);
    const cut = Math.floor(random.next() * (Math.min(first.length, second.length) + 1));
    return [...first.slice(0, cut), ...second.slice(cut)];
  }
  if (!isRecord(first) || !isRecord(second)) return second;
  const members = Object.entries(first);
  return Object.fromEntries(
    members.map(([key, own]) => [key, key in second && random.chance(0.5) ? second[key] : own]),
  );
}

/** One of the inputs, with one argument crossed with that of another. */
export function lookalikeOf(inputs: readonly Value[][], random: Random): Value[] {
  const pick = (): Value[] => inputs[Math.floor(random.next() * inputs.length)] ?? [];
  return withOneCrossed(pick(), pick(), random, crossed);
}

/** Code that spells out many of the inputs looks its answers up, and knows nothing of any others. */
export function listsInputs(script: string, inputs: readonly Value[][]): boolean {
  const texts = new Set<Value>(literalsOf(script).texts.filter(({ length }) => length > 2));
  const listed = inputs.filter((input) => input.length === 1 && texts.has(input[0]));
  return listed.length >= LEAST_LISTED;
}

/** A lookalike that the code fails and the original passes, if there are only a few such. */
export function findRareFailure(
  pool: PoolContext,
  runnable: Runnable,
  original: Runnable,
  lookalikes: readonly Case[],
  msLeft: () => number,
): Promise<Failure | undefined> {
  return inContext(pool, async (context) => {
    const failures: Failure[] = [];
    let tried = 0;
    while (tried < lookalikes.length && msLeft() > 0) {
      const batch = lookalikes.slice(tried, tried + BATCH);
      const trial = await tryCases(context, runnable, batch, { timeoutMs: TIMEOUT_MS });
      tried += batch.length;
      failures.push(...trial.failures);
      if (isRunaway(trial.verdict) || failures.length > RARE * lookalikes.length) return undefined;
    }
    const [failure] = failures;
    if (!failure || failures.length > RARE * tried) return undefined;
    // `accept` may refuse any answer to an invalid input.
    const { verdict } = await tryCases(context, original, [failure.case]);
    return verdict === 'pass' ? failure : undefined;
  });
}
