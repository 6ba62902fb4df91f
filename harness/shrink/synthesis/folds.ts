import type { Value } from '../../values/value.ts';
import { type Fold, numbersIn, searchFolds, sum } from './fold-search.ts';
import { type Iterated, listsWhere, listViews, spellCallback } from './iteration.ts';
import { isSame, KINDS, kindsOf, LEADING_ZERO } from './kinds.ts';
import { operand } from './operator.ts';
import { readableIn, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { THROWN } from './term.ts';

const LONGEST_RANGE = 5000;
const HOLDERS = 5;

/** `$call` stands for the list with the callback in a call of `method`. */
function fold(template: string, method: string, combine: Fold['combine']): Fold {
  return {
    hasIndex: true,
    combine,
    spell: (list, body, problem) =>
      template.replace('$call', () => `${list}.${method}(${spellCallback(problem, body)})`),
  };
}

/** The same fold over the opposite of each result, which spares the enumeration a `!`. */
function negated({ hasIndex, combine, spell }: Fold): Fold {
  return {
    hasIndex,
    combine: (results, items) =>
      combine(
        results.map((result) => !result),
        items,
      ),
    spell: (list, body, problem) => spell(list, `!${operand(body)}`, problem),
  };
}

function isOctal(result: Value): boolean {
  return typeof result === 'string' && LEADING_ZERO.test(result);
}

const TO_NUMBER = [
  fold('eval($call.join`+`)', 'map', (results) =>
    results.length > 0 && !results.some(isOctal) ? sum(results) : undefined,
  ),
  fold('$call.length', 'filter', (results) => results.filter(Boolean).length),
  negated(fold('$call.length', 'filter', (results) => results.filter(Boolean).length)),
  fold('eval($call.join`+`)|0', 'filter', (results, items) =>
    items.every((item) => typeof item === 'number')
      ? sum(items.filter((_, at) => results[at])) | 0
      : undefined,
  ),
  fold('Math.max(...$call)', 'map', (results) => Math.max(...numbersIn(results))),
  fold('Math.min(...$call)', 'map', (results) => Math.min(...numbersIn(results))),
];
const TO_BOOLEAN = [
  fold('$call', 'every', (results) => results.every(Boolean)),
  fold('$call', 'some', (results) => results.some(Boolean)),
  fold('$call.length>1', 'filter', (results) => results.filter(Boolean).length > 1),
];
const MAPPED = fold('$call', 'map', (results) => results);
const FLATTENED = fold('$call', 'flatMap', (results) => results.flat());
const LONGEST = fold('$call.sort(($x,$y)=>$y.length-$x.length)[0]', 'map', (results) =>
  results.reduce(
    (best, each) => (Object(each).length > Object(best).length ? each : best),
    results[0],
  ),
);

/** Sorts by a key. `pick` may take one item of the sorted list. */
function sortBy(sign: 1 | -1, pick: '' | '[0]' | '.pop()'): Fold {
  return {
    hasIndex: false,
    combine(results, items) {
      const keys = numbersIn(results);
      if (keys.includes(Number.NaN)) return THROWN;
      const order = [...items.keys()].sort((a, b) => sign * ((keys[a] ?? 0) - (keys[b] ?? 0)));
      return pick
        ? items[order.at(pick === '[0]' ? 0 : -1) ?? 0]
        : order.map((index) => items[index]);
    },
    spell(list, body, problem) {
      const [first, second] = sign > 0 ? ['$x', '$y'] : ['$y', '$x'];
      const key = `${variableName(widthOf(problem))}=>${body}`;
      return `${list}.sort(($x,$y)=>($k=${key})(${first})-$k(${second}))${pick}`;
    },
  };
}

/** Adds up over a range, by recursion. */
function rangeSum(from: string, to: string): Fold {
  return {
    hasIndex: false,
    combine: sum,
    spell(_, body, problem) {
      const item = variableName(widthOf(problem));
      return `($f=${item}=>${item}<${from}?0:${operand(body)}+$f(${item}-1))(${to})`;
    },
  };
}

/** The whole numbers from 1, or from one variable, up to another. */
function* ranges({ goal: { problem } }: Solving): Iterable<[Iterated, Fold]> {
  const columns = readableIn(problem)
    .map((index) => ({
      code: variableName(index),
      values: problem.inputs.map((inputs) => inputs[index] as number),
    }))
    .filter(({ values }) => kindsOf(values) & KINDS.integer);
  const one = { code: '1', values: problem.inputs.map(() => 1) };
  for (const from of [one, ...columns]) {
    for (const to of columns.filter((each) => each !== from)) {
      const lengths = to.values.map((last, row) => last + 1 - (from.values[row] ?? 0));
      if (lengths.some((length) => length < 0 || length > LONGEST_RANGE)) continue;
      const lists = lengths.map((length, row) =>
        Array.from({ length }, (_, index) => (from.values[row] ?? 0) + index),
      );
      yield [{ code: '', lists, promise: 1 }, rangeSum(from.code, to.code)];
    }
  }
}

/** Where the output does not say what a callback gives for each item, callbacks are enumerated. */
export function* foldedCallbacks(solving: Solving): Iterable<Attempt> {
  const { problem } = solving.goal;
  const kinds = kindsOf(problem.outputs);
  const attempts = (iterated: Iterated, folds: Fold[], weight = 2): Attempt[] =>
    [true, false].map((isItemOnly) => ({
      weight: weight * iterated.promise,
      run: (effort) => searchFolds(solving, iterated, folds, isItemOnly, effort),
    }));
  const views = listViews(problem);
  // Where the output shows what each item became, there is no need to guess.
  const isMapped = views.some(({ lists }) =>
    listsWhere(solving, 1, (list, row) => list.length === lists[row]?.length).some(
      ({ promise }) => promise === 1,
    ),
  );
  const others =
    kinds & KINDS.boolean
      ? TO_BOOLEAN
      : views.length > 0 && !isMapped
        ? [MAPPED, FLATTENED, LONGEST]
        : [];
  const folds = kinds & KINDS.number ? TO_NUMBER : others;
  // Texts and lists mostly show their structure to other strategies.
  const weight = kinds & (KINDS.number | KINDS.boolean) ? 4 : 1;
  if (folds.length > 0)
    for (const each of plainLists(solving)) yield* attempts(each, folds, weight);
  if (views.length > 0 && !isMapped)
    for (const each of proportionalLists(solving)) yield* attempts(each, folds, 8);
  if (kinds & KINDS.number)
    for (const [range, each] of ranges(solving)) yield* attempts(range, [each, negated(each)]);
  const [plain, ...rest] = listsWhere(solving, HOLDERS, (list, row) =>
    list.includes(problem.outputs[row]),
  );
  // Sorting first settles ties.
  const sorted = rest.find(({ code }) => code.includes('.sort('));
  for (const holder of [plain, sorted].filter((each) => each !== undefined))
    yield* attempts(
      holder,
      [sortBy(1, '[0]'), sortBy(-1, '[0]'), sortBy(1, '.pop()'), sortBy(-1, '.pop()')],
      10,
    );
  for (const { lists } of views) {
    const isShuffled = (list: Value[], row: number): boolean =>
      list.length === lists[row]?.length && isSame(inventoryOf(list), inventoryOf(lists[row]));
    const shuffled = listsWhere(solving, 3, isShuffled);
    // Having the same items is such good evidence that it matters little how dear the list is.
    const own = 12 / (shuffled[0]?.promise ?? 1);
    for (const each of shuffled) yield* attempts(each, [sortBy(1, ''), sortBy(-1, '')], own);
  }
}

/** The items as texts, since a text that was joined does not show which were numbers. */
function inventoryOf(list: readonly Value[]): string[] {
  return list.map(String).sort();
}

/** The cheapest list whose length is a fixed part of the output's, as when each item gives two. */
function proportionalLists(solving: Solving): Iterated[] {
  const lengths = solving.goal.problem.outputs.map((output) => Object(output).length as number);
  const factors = [2, 3].flatMap((factor) =>
    listsWhere(solving, 1, (list, row) => factor * list.length === lengths[row]),
  );
  return factors.map((each) => ({ ...each, promise: 1 }));
}

/** The cheapest lists that differ in their lengths, and so are not one list reordered or mapped. */
function plainLists(solving: Solving): Iterated[] {
  const shapes = new Set<string>();
  return listsWhere(solving, 12, () => true)
    .filter(({ lists }) => {
      const lengths = lists.map(({ length }) => length);
      const isNew = !shapes.has(String(lengths));
      shapes.add(String(lengths));
      return isNew && lengths.filter((length) => length > 1).length > lengths.length / 2;
    })
    .slice(0, 3);
}
