import type { Value } from '../../values/value.ts';
import { spellJoin } from './conversions.ts';
import { separatorsOf } from './frequency.ts';
import { KINDS, kindsOf, weightOf } from './kinds.ts';
import { type Problem, variableName, widthOf } from './problem.ts';
import type { Solving } from './strategy.ts';
import { receiver, type Term } from './term.ts';

const DEAREST_LIST = 7;
const MOST_GROWTH = 12;

/** A list that a callback could run over. */
export interface Iterated {
  code: string;
  /** For each row. */
  lists: Value[][];
  /** From 0 to 1: a list that is simpler to write is likelier to be the right one. */
  promise: number;
}

/** The outputs as lists, and the way back from such a list. */
export interface ListView {
  lists: Value[][];
  isOfCharacters?: boolean;
  spell(list: string): string;
}

/** The texts as numbers, if every one is a number's own spelling. */
export function withNumbers(lists: string[][]): Value[][] {
  const areNumbers = lists.every((list) => list.every((text) => String(Number(text)) === text));
  return areNumbers ? lists.map((list) => list.map(Number)) : lists;
}

export function listViews({ outputs }: Problem): ListView[] {
  const kinds = kindsOf(outputs);
  if (kinds & KINDS.list) return [{ lists: outputs as Value[][], spell: (list) => list }];
  if (!(kinds & KINDS.text)) return [];
  const texts = outputs as string[];
  return separatorsOf(texts).map((separator) => ({
    lists:
      separator === ''
        ? texts.map((text) => text.split(''))
        : withNumbers(texts.map((text) => text.split(separator))),
    isOfCharacters: separator === '',
    spell: (list) => spellJoin(list, separator),
  }));
}

function totalWeight(values: readonly Value[]): number {
  return values.reduce((sum: number, value) => sum + weightOf(value), 0);
}

/** The cheapest stored lists that suit every row. */
export function listsWhere(
  { goal, bank }: Solving,
  most: number,
  suits: (list: Value[], row: number) => boolean,
): Iterated[] {
  const found: Iterated[] = [];
  const { inputs, outputs } = goal.problem;
  // A list that grows with the square of its input can take seconds on the larger rows.
  const heaviest =
    MOST_GROWTH *
    totalWeight([...inputs.slice(0, goal.sampled).flat(), ...outputs.slice(0, goal.sampled)]);
  const allSuit = (values: Value[]): values is Value[][] =>
    values.every((value, row) => Array.isArray(value) && suits(value, row));
  const isWorthALook = (term: Term): boolean =>
    (term.kinds & KINDS.list) !== 0 && totalWeight(term.values) < heaviest && allSuit(term.values);
  let looks = 4 * most;
  for (const term of bank.terms) {
    if (term.cost > DEAREST_LIST) break;
    if (!isWorthALook(term)) continue;
    const lists = goal.column(term);
    if (allSuit(lists))
      found.push({ code: receiver(term), lists, promise: Math.min(1, 2 ** (3 - term.cost)) });
    if (found.length === most || --looks === 0) break;
  }
  return found;
}

/** A callback's variables follow the problem's own: the item, its index and the list. */
export function itemInputs(inputs: readonly Value[], list: Value[], index: number): Value[] {
  return [...inputs, list[index], index, list];
}

/** A callback with as many parameters as its body needs. */
export function spellCallback(problem: Problem, body: string): string {
  const names = [0, 1, 2].map((offset) => variableName(widthOf(problem) + offset));
  const last = names.findLastIndex((name) => new RegExp(`\\${name}\\b`).test(body));
  return last < 1 ? `${names[0]}=>${body}` : `(${names.slice(0, last + 1)})=>${body}`;
}
