import type { Value } from '../../values/value.ts';
import { type Fold, numbersIn, searchFolds, sum } from './fold-search.ts';
import { type Iterated, listsWhere } from './iteration.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { operand } from './operator.ts';
import { type Problem, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

/** Calls `method` over `$h` and over `$j`, the two items of a pair. */
type Nesting = (outer: string, inner: string, body: string) => string;

const LONGEST_LIST = 80;
/** Of a list, by the bank's costs: a variable, or its characters. */
const LEAST_PROMISE = 1;

/** The body, which the enumeration wrote over a list of two, over the two items. */
function unpaired(body: string, problem: Problem): string {
  const pair = variableName(widthOf(problem));
  return body
    .replaceAll(`${pair}[0]`, () => '$h')
    .replaceAll(`${pair}[1]`, () => '$j')
    .replaceAll(pair, () => '[$h,$j]');
}

function foldsFor(kinds: number, nest: Nesting): Fold[] {
  const fold = (spell: (body: string) => string, combine: Fold['combine']): Fold => ({
    hasIndex: false,
    combine,
    spell: (_, body, problem) => spell(unpaired(body, problem)),
  });
  if (kinds & KINDS.boolean)
    return [
      fold(
        (body) => nest('some', 'some', body),
        (results) => results.some(Boolean),
      ),
      fold(
        (body) => nest('every', 'every', body),
        (results) => results.every(Boolean),
      ),
    ];
  const total = (body: string): string => `($s=0,${nest('map', 'map', `$s+=${body}`)},$s)`;
  const extremes = (['max', 'min'] as const).map((name) =>
    fold(
      (body) => `Math.${name}(...${nest('flatMap', 'map', body)})`,
      (results) => Math[name](...numbersIn(results)),
    ),
  );
  return [
    fold(total, (results) => (results.some(isText) ? undefined : sum(results))),
    fold(
      (body) => total(`!${operand(body)}`),
      (results) => results.filter((each) => !each).length,
    ),
    ...extremes,
  ];
}

/** `+=` would join it. */
function isText(value: Value): boolean {
  return typeof value === 'string' || typeof value === 'object';
}

function withinOne({ code, lists }: Iterated): [Value[][], Nesting] {
  return [
    lists.map((list) => list.flatMap((x, at) => list.slice(at + 1).map((y) => [x, y]))),
    (outer, inner, body) => `${code}.${outer}(($h,$n)=>${code}.slice($n+1).${inner}($j=>${body}))`,
  ];
}

function acrossTwo(first: Iterated, second: Iterated): [Value[][], Nesting] {
  return [
    first.lists.map((list, row) =>
      list.flatMap((x) => (second.lists[row] ?? []).map((y) => [x, y])),
    ),
    (outer, inner, body) => `${first.code}.${outer}($h=>${second.code}.${inner}($j=>${body}))`,
  ];
}

/** Brute force: a count, an extreme or a test over all pairs of items, of one list or of two. */
export function* pairs(solving: Solving): Iterable<Attempt> {
  const kinds = kindsOf(solving.goal.problem.outputs);
  if (solving.depth > 0 || !(kinds & (KINDS.number | KINDS.boolean))) return;
  const isShort = (list: Value[]): boolean =>
    list.length <= LONGEST_LIST && !list.some(Array.isArray);
  const [first, second] = listsWhere(solving, 2, isShort).filter(
    ({ code, promise }) => promise >= LEAST_PROMISE && /^(\[\.\.\.)?\$v\d+\]?$/.test(code),
  );
  if (!first) return;
  yield {
    weight: 5,
    run(effort) {
      const [lists, nest] = second ? acrossTwo(first, second) : withinOne(first);
      searchFolds(solving, { code: '', lists, promise: 1 }, foldsFor(kinds, nest), false, effort);
    },
  };
}
