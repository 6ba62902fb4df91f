import type { Value } from '../../values/value.ts';
import { escapeFor, isIdentifier } from '../syntax/literals.ts';
import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';
import { type Inverse, inversesFor, LIST_ENDS, needed, TEXT_ENDS } from './inverses.ts';
import { withNumbers } from './iteration.ts';
import { isSame, KINDS, kindsOf } from './kinds.ts';
import { LONGEST_TUPLE } from './leaves.ts';
import { sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spell, spellLiteral, type Term } from './term.ts';

const MOST_AFFIXES = 2;
const DEAREST_END = 6;
const DEAREST_OPERAND = 2;
const FIELDS = /(?:(?<!\w)-)?[\p{L}\p{N}]+/gu;

export function commonPrefix(texts: readonly string[]): string {
  return texts.reduce((prefix, text) => {
    let length = 0;
    while (length < prefix.length && prefix[length] === text[length]) length++;
    return prefix.slice(0, length);
  });
}

function reversed(text: string): string {
  return text.split('').reverse().join('');
}

/** Takes a known end off each output, and solves for the rest. */
function peel(solving: Solving, inverse: Inverse, code: string, known: Value[]): Attempt[] {
  const { goal, solve } = solving;
  const outputs = needed(inverse, goal.problem.outputs, known);
  if (!outputs) return [];
  const run = (effort: Effort): void => {
    const maxSize = goal.maxSize - code.length - 1;
    const rest = solve({ ...goal.problem, outputs, maxSize }, effort);
    goal.offer(rest && inverse.spell(code, `(${rest})`));
  };
  return [{ weight: 5, run }];
}

function peelings(solving: Solving, inverses: readonly Inverse[]): Attempt[] {
  const { goal, bank } = solving;
  const { outputs } = goal.problem;
  if (inverses === TEXT_ENDS) {
    const texts = outputs as string[];
    const affixes = [commonPrefix(texts), reversed(commonPrefix(texts.map(reversed)))];
    const end = affixes.findIndex((affix) => affix !== '');
    const affix = affixes[end];
    if (affix !== undefined)
      return peel(
        solving,
        inverses[end] as Inverse,
        spellLiteral(affix),
        texts.map(() => affix),
      ).map((attempt) => ({ ...attempt, weight: 30 }));
  }
  const lengthOf = ({ values }: Term): number =>
    values.reduce((sum: number, value) => sum + String(value).length, 0);
  const ends = bank.terms.flatMap((term) =>
    inverses
      .filter((each) => term.kinds & each.kind && needed(each, outputs, term.values))
      .map((inverse) => ({ term, inverse, worth: lengthOf(term) / (term.size + 10) })),
  );
  return ends
    .filter(({ term }) => lengthOf(term) >= goal.sampled && term.cost <= DEAREST_END)
    .sort((first, second) => second.worth - first.worth)
    .slice(0, MOST_AFFIXES)
    .flatMap(({ term, inverse }) => peel(solving, inverse, `(${spell(term)})`, goal.column(term)));
}

/** A run of one character at the start of a text, with a search for its length. */
function leadingRun({ goal, solve }: Solving): Attempt[] {
  const { problem } = goal;
  const texts = problem.outputs as string[];
  const [filler] = mostCommon(texts.map((text) => text[0]));
  const lengths = texts.map((text) => `${text}\0`.split('').findIndex((each) => each !== filler));
  if (!filler || lengths.filter((length) => length > 1).length < texts.length / 4) return [];
  const run = (effort: Effort): void => {
    const count = solve({ ...problem, outputs: lengths }, effort.share(0.4));
    if (count === undefined) return;
    const code = `${spellLiteral(filler)}.repeat(${count})`;
    const outputs = texts.map((text, row) => text.slice(lengths[row]));
    const rest = solve({ ...problem, outputs }, effort);
    goal.offer(rest && (rest === '""' ? code : `${code}+(${rest})`));
  };
  return [{ weight: 6, run }];
}

/** Solves for each column of the parts in turn. Nothing if one has no answer. */
function solveEach(
  { goal, solve }: Solving,
  parts: Value[][],
  effort: Effort,
): string[] | undefined {
  const codes: string[] = [];
  const length = parts[0]?.length ?? 0;
  while (codes.length < length) {
    const outputs = parts.map((row) => row[codes.length]);
    const maxSize = goal.maxSize - sizeOf(codes.join());
    const code = solve(
      { ...goal.problem, outputs, maxSize },
      effort.share(1.5 / (length - codes.length + 0.5)),
    );
    if (code === undefined) return undefined;
    codes.push(code);
  }
  return codes;
}

/** A short list whose length never changes is solved item by item. */
function tuple(solving: Solving): Attempt[] {
  const lists = solving.goal.problem.outputs as Value[][];
  const length = lists[0]?.length ?? 0;
  if (length > LONGEST_TUPLE || lists.some((list) => list.length !== length)) return [];
  const run = (effort: Effort): void => {
    const items = solveEach(solving, lists, effort);
    solving.goal.offer(items && `[${items}]`);
  };
  return [{ weight: 8, run }];
}

/** A record whose keys never change is solved field by field. */
function record(solving: Solving): Attempt[] {
  const records = solving.goal.problem.outputs as Record<string, Value>[];
  const keys = Object.keys(records[0] ?? {});
  const isAlike = records.every((each) => isSame(Object.keys(each), keys));
  if (!isAlike || keys.length > LONGEST_TUPLE || !keys.every(isIdentifier)) return [];
  const run = (effort: Effort): void => {
    const fields = solveEach(solving, records.map(Object.values), effort);
    solving.goal.offer(fields && `({${fields.map((code, at) => `${keys[at]}:${code}`)}})`);
  };
  return [{ weight: 100, run }];
}

/** Texts that all have the same punctuation are solved field by field. */
function template(solving: Solving): Attempt[] {
  const texts = solving.goal.problem.outputs as string[];
  const gaps = texts[0]?.split(FIELDS) ?? [];
  const isAlike = texts.every((text) => isSame(text.split(FIELDS), gaps));
  if (!isAlike || gaps.length < 3 || gaps.length > LONGEST_TUPLE + 1) return [];
  const fields = withNumbers(texts.map((text) => text.match(FIELDS) ?? []));
  const run = (effort: Effort): void => {
    const codes = solveEach(solving, fields, effort);
    const filled = gaps.map(
      (gap, at) => escapeFor('`', gap) + (codes?.[at] ? `\${${codes[at]}}` : ''),
    );
    solving.goal.offer(codes && `\`${filled.join('')}\``);
  };
  return [{ weight: 30, run }];
}

/** Takes out of a number the term that leaves the fewest different values, if it leaves few. */
function residual(solving: Solving, inverses: readonly Inverse[]): Attempt[] {
  const { goal, bank } = solving;
  const { outputs } = goal.problem;
  let fewest = new Set(outputs).size / 2;
  let best: Attempt[] = [];
  for (const term of bank.terms) {
    if (term.cost > DEAREST_OPERAND) break;
    if (!(term.kinds & KINDS.number) || term.kinds & KINDS.literal) continue;
    const known = goal.column(term);
    for (const inverse of inverses) {
      const { size } = new Set(needed(inverse, outputs, known) ?? outputs);
      if (size >= fewest) continue;
      fewest = size;
      best = peel(solving, inverse, `(${spell(term)})`, known);
    }
  }
  const weight = Math.min(100, (4 * new Set(outputs).size) / fewest);
  return best.map((attempt) => ({ ...attempt, weight }));
}

/** Zeros and ones are a test. */
function asTest({ goal, solve }: Solving): Attempt[] {
  const { problem } = goal;
  if (!problem.outputs.every((output) => output === 0 || output === 1)) return [];
  const run = (effort: Effort): void => {
    const test = solve({ ...problem, outputs: problem.outputs.map(Boolean) }, effort);
    goal.offer(test && `+(${test})`);
  };
  return [{ weight: 40, run }];
}

/** A number, a text, a list or a record as pieces, each with an answer of its own. */
export function* pieces(solving: Solving): Iterable<Attempt> {
  const inverses = inversesFor(solving);
  if (kindsOf(solving.goal.problem.outputs) & KINDS.number)
    yield* [...asTest(solving), ...residual(solving, inverses)];
  if (kindsOf(solving.goal.problem.outputs) & KINDS.record) yield* record(solving);
  if (inverses !== LIST_ENDS && inverses !== TEXT_ENDS) return;
  const fixed =
    inverses === LIST_ENDS ? tuple(solving) : [...template(solving), ...leadingRun(solving)];
  yield* fixed.length > 0 ? fixed : peelings(solving, inverses);
}
