import type { Value } from '../../values/value.ts';
import { type Iterated, itemInputs, listsWhere, listViews, spellCallback } from './iteration.ts';
import { isSame, KINDS, kindsOf, LARGEST_COUNT } from './kinds.ts';
import { operand } from './operator.ts';
import { type Problem, readableInCallback, sizeOf, variableName, widthOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spell } from './term.ts';

/** What a callback must give for each item of one row's list. A hole is left free. */
type Wanted = (list: Value[], row: number) => Value[];

/** A call with a callback. `body` goes around what is searched for, and `finish` around the call. */
interface Call {
  method: string;
  body?(code: string): string;
  finish?(call: string): string;
}

const MOST_ROWS = 360;
const LEAST_ITEMS_A_ROW = 3;
const LONGEST_LITERAL = 6;

function callbackProblem(problem: Problem, { lists }: Iterated, wanted: Wanted): Problem {
  const [inputs, outputs]: [Value[][], Value[]] = [[], []];
  const perRow = Math.max(LEAST_ITEMS_A_ROW, Math.ceil(MOST_ROWS / lists.length));
  for (const [row, list] of lists.entries()) {
    if (inputs.length >= MOST_ROWS) break;
    const values = wanted(list, row);
    const indices = Object.keys(values).map(Number);
    // The rare verdict of a test says most, and so do the ends of a list.
    const isTelling = (index: number, at: number): boolean =>
      at === indices.length - 1 ||
      at % Math.ceil(indices.length / perRow) === 0 ||
      (typeof values[index] === 'boolean' && values[index] !== values[index - 1]);
    for (const index of indices.filter(isTelling)) {
      inputs.push(itemInputs(problem.inputs[row] ?? [], list, index));
      outputs.push(values[index]);
    }
  }
  return {
    ...problem,
    inputs,
    outputs,
    reads: readableInCallback(problem, 3),
    itemAt: widthOf(problem),
  };
}

/** `evidence`, from 0 to 1, is how surely the output has this shape, whatever the callback is like. */
function withCallback(
  { goal, solve }: Solving,
  iterated: Iterated,
  { method, body: bodyFor = String, finish = String }: Call,
  wanted: Wanted,
  evidence = 0,
): Attempt[] {
  const call = (body: string): string =>
    finish(`${iterated.code}.${method}(${spellCallback(goal.problem, bodyFor(body))})`);
  const part = callbackProblem(goal.problem, iterated, wanted);
  if (method !== 'map' && !part.outputs.includes(true)) return [];
  const [byItem, byIndex] = [regularity(part, -3), regularity(part, -2)];
  const attempt = (reads: Problem['reads'], weight: number): Attempt => ({
    weight: weight * iterated.promise,
    run(effort) {
      const maxSize = goal.maxSize - sizeOf(call(''));
      const body = solve({ ...part, reads, maxSize, isCondition: method !== 'map' }, effort);
      goal.offer(body && call(body));
    },
  });
  // Most callbacks read only their item, and the enumeration gets much further with one variable.
  const alone = byItem.isSettled
    ? [attempt([widthOf(goal.problem)], 30 * byItem.share * (1 + evidence))]
    : [];
  const share = Math.max(byItem.share, byIndex.share, 2 * evidence);
  return [...alone, attempt(part.reads, 3 + (byItem.isSettled ? 8 : 20) * share)];
}

/**
 * How often a value of one variable that recurs has the same result again. Lists whose lengths
 * agree by accident have little of that. With no repeats it cannot be told, which gives 0.7.
 */
function regularity(
  { inputs, outputs }: Problem,
  at: number,
): { share: number; isSettled: boolean } {
  const first = new Map<Value, Value>();
  let [repeats, same] = [0, 0];
  for (const [row, values] of inputs.entries()) {
    const key = values.at(at);
    if (!first.has(key)) first.set(key, outputs[row]);
    else [repeats, same] = [repeats + 1, same + Number(isSame(first.get(key), outputs[row]))];
  }
  return { share: (same + 0.7) / (repeats + 1), isSettled: same === repeats };
}

/** Lists that only have the right length: `[...Array(n)]`, or a literal of indices. */
function blankLists({ goal, bank }: Solving, lengths: number[]): Iterated[] {
  const [length = 0] = lengths;
  if (lengths.every((each) => each === length)) {
    const items = [...Array(length).keys()].reverse();
    const code = length > LONGEST_LITERAL ? `[...Array(${length})]` : `[${items}]`;
    const list = length > LONGEST_LITERAL ? items.map(() => undefined) : items;
    return length > 2 ? [{ code, lists: lengths.map(() => list), promise: 1 }] : [];
  }
  const term = bank.find(lengths.slice(0, goal.sampled));
  if (!term || !isSame(goal.column(term), lengths) || Math.max(...lengths) > LARGEST_COUNT)
    return [];
  return [
    {
      code: `[...Array(${spell(term)})]`,
      lists: lengths.map((each) => [...Array(each)]),
      promise: 1,
    },
  ];
}

/** Where the items of `part` stand in `list`, each as early as can be. Nothing if they do not. */
function positionsOf(part: Value[], list: Value[]): number[] | undefined {
  const positions: number[] = [];
  for (const [index, item] of list.entries()) {
    if (positions.length < part.length && isSame(item, part[positions.length]))
      positions.push(index);
  }
  return positions.length === part.length ? positions : undefined;
}

/** Which items `filter` keeps. Where twins make that unclear, there is a hole. */
function keptIn(list: Value[], part: Value[]): Value[] {
  const early = positionsOf(part, list) ?? [];
  const late = (positionsOf(part.toReversed(), list.toReversed()) ?? [])
    .map((index) => list.length - 1 - index)
    .reverse();
  const kept: Value[] = list.map(() => false);
  for (const [at, first] of early.entries()) {
    if (first === late[at]) kept[first] = true;
    else
      for (let index = first; index <= (late[at] ?? 0); index++) {
        if (isSame(list[index], part[at])) delete kept[index];
      }
  }
  return kept;
}

function* mapsAndFilters(solving: Solving): Iterable<Attempt> {
  for (const view of listViews(solving.goal.problem)) {
    const outputAt = (row: number): Value[] => view.lists[row] as Value[];
    if (view.lists.every((list) => list.length < 2)) continue;
    const alike = listsWhere(solving, 1, (list, row) => list.length === outputAt(row).length);
    const lengths = view.lists.map((list) => list.length);
    const isGood = alike.some(({ code }) => !code.includes('Array'));
    // Texts have the same length for all sorts of reasons, and lists seldom by accident.
    const evidence = view.isOfCharacters || new Set(lengths).size < 3 ? 0 : 1;
    for (const iterated of isGood ? alike : blankLists(solving, lengths))
      yield* withCallback(
        solving,
        iterated,
        { method: 'map', finish: view.spell },
        (_, row) => outputAt(row),
        evidence,
      );
    if (isGood && evidence > 0) continue;
    const wider = listsWhere(solving, 1, (list, row) => !!positionsOf(outputAt(row), list));
    const kept: Wanted = (list, row) => keptIn(list, outputAt(row));
    for (const iterated of wider)
      yield* withCallback(
        solving,
        iterated,
        { method: 'filter', finish: view.spell },
        kept,
        evidence / 2,
      );
  }
}

/** The positions of the items that pass a test, counted from 0 or from 1. */
function* indexLists(solving: Solving): Iterable<Attempt> {
  const { problem } = solving.goal;
  const lists = problem.outputs as number[][];
  const rises = (list: number[]): boolean =>
    list.every((index, at) => Number.isInteger(index) && index > (list[at - 1] ?? -1));
  if (!(kindsOf(lists) & KINDS.numbers) || !lists.every(rises)) return;
  const index = variableName(widthOf(problem) + 1);
  for (const first of lists.some((list) => list.includes(0)) ? [0] : [0, 1]) {
    const reaches = (list: Value[], row: number): boolean =>
      (lists[row]?.at(-1) ?? -1) < list.length + first;
    const chosen: Wanted = (list, row) => list.map((_, at) => lists[row]?.includes(at + first));
    const flatMap: Call = {
      method: 'flatMap',
      body: (test) => `${operand(test)}?${index}${first ? '+1' : ''}:[]`,
    };
    for (const iterated of listsWhere(solving, 1, reaches))
      yield* withCallback(solving, iterated, flatMap, chosen, 1);
  }
}

/** False up to the index, true there, and free after it. With no index, false throughout. */
function firstAt(list: Value[], index: number): Value[] {
  return list.slice(0, index < 0 ? list.length : index + 1).map((_, at) => at === index);
}

function* finds(solving: Solving): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  const none = outputs.find((output) => output === '' || output === null);
  const finish = (call: string): string =>
    none === undefined ? call : `${call}??${JSON.stringify(none)}`;
  const indexIn = (list: Value[], row: number): number => list.indexOf(outputs[row]);
  const holders = listsWhere(
    solving,
    1,
    (list, row) => indexIn(list, row) >= 0 || outputs[row] === none,
  );
  const found: Wanted = (list, row) => firstAt(list, indexIn(list, row));
  for (const iterated of holders)
    yield* withCallback(solving, iterated, { method: 'find', finish }, found);
  if (!(kindsOf(outputs) & KINDS.integer)) return;
  const indices = outputs as number[];
  if (indices.some((index) => index < -1)) return;
  const at: Wanted = (list, row) => firstAt(list, indices[row] as number);
  for (const iterated of listsWhere(solving, 1, (list, row) => list.length > (indices[row] ?? 0))) {
    if (iterated.code.includes('Array')) continue;
    for (const attempt of withCallback(solving, iterated, { method: 'findIndex' }, at))
      yield { ...attempt, weight: indices.includes(-1) ? 2 * attempt.weight : attempt.weight / 12 };
  }
}

/** Where the output says what a callback must give for each item, that is a problem of its own. */
export function* deducedCallbacks(solving: Solving): Iterable<Attempt> {
  yield* mapsAndFilters(solving);
  yield* finds(solving);
  yield* indexLists(solving);
}
