import { isRecord, type Value } from '../../values/value.ts';
import { isIdentifier } from '../syntax/literals.ts';
import { separatorsOf } from './frequency.ts';
import { isMissing, isSame, KINDS, kindsOf } from './kinds.ts';
import type { Operator } from './operator.ts';
import { habitsOf } from './prior.ts';
import { type Problem, readableIn, sizeOf, variableName } from './problem.ts';
import { spellLiteral, type Term } from './term.ts';

const COMMON_CONSTANTS = [0, 1, 2, '', ' '];
const OTHER_CONSTANTS = [3, 9, 10];
const MOST_CONSTANTS = 10;
const SEPARATOR_ROWS = 20;
const MOST_FIELDS = 6;
/** The items of a list that always has one short length are as likely to be used as variables. */
export const LONGEST_TUPLE = 4;

type AroundItem = (list: Value[], index: number) => Value;

/** What callbacks often read of the list around their item, with its cost. */
const SURROUNDINGS: [template: string, cost: number, read: AroundItem][] = [
  ['LIST[INDEX-1]', 2, (list, index) => list[index - 1]],
  ['LIST[INDEX+1]', 2, (list, index) => list[index + 1]],
  ['LIST.slice(0,INDEX)', 2, (list, index) => list.slice(0, index)],
  ['LIST.slice(INDEX+1)', 2, (list, index) => list.slice(index + 1)],
  ['LIST.slice(INDEX)', 3, (list, index) => list.slice(index)],
  ['LIST.slice(0,INDEX+1)', 3, (list, index) => list.slice(0, index + 1)],
  ['LIST.at(~INDEX)', 3, (list, index) => list.at(~index)],
  ['LIST.at(INDEX-1)', 3, (list, index) => list.at(index - 1)],
];

/** A term that is read straight from a row. */
function leaf(
  code: string,
  cost: number,
  read: (inputs: Value[]) => Value,
  rows: readonly Value[][],
): Term {
  const size = sizeOf(code);
  const apply = read as Operator['apply'];
  const operator: Operator = {
    ...habitsOf(code),
    cost,
    size,
    operands: [],
    apply,
    spell: () => code,
  };
  const values = rows.map(read);
  return {
    operator,
    operands: [],
    cost,
    size,
    kinds: kindsOf(values),
    origins: operator.origins,
    values,
  };
}

function variableLeaves(index: number, cost: number, rows: readonly Value[][]): Term[] {
  const name = variableName(index);
  const sample = rows[0]?.[index];
  const fields = isRecord(sample) ? Object.keys(sample).filter(isIdentifier) : [];
  const field = (key: string): Term =>
    leaf(`${name}.${key}`, 2, (inputs) => Object(inputs[index])[key], rows);
  const { length } = Array.isArray(sample) ? sample : [];
  const isTuple =
    length <= LONGEST_TUPLE &&
    rows.every((inputs) => Array.isArray(inputs[index]) && inputs[index].length === length);
  const item = (_: unknown, at: number): Term =>
    leaf(`${name}[${at}]`, 1, (inputs) => Object(inputs[index])[at], rows);
  return [
    leaf(name, cost, (inputs) => inputs[index], rows),
    ...fields.slice(0, MOST_FIELDS).map(field),
    ...(isTuple ? Array.from({ length }, item) : []),
  ];
}

function literalLeaf(value: number | string, cost: number, rows: readonly Value[][]): Term {
  const term = leaf(spellLiteral(value), cost, () => value, rows);
  return { ...term, kinds: term.kinds | KINDS.literal };
}

/** Whole lists and texts make many terms, so they cost more where they are unlikely to matter. */
function variableCost({ itemAt, inputs, remote }: Problem, index: number): number {
  const first = inputs[0]?.[index];
  const isShort = (row: Value[]): boolean => !(Object(row[index]).length > 1);
  if (inputs.every(isShort)) return remote?.includes(index) ? 2 : 1;
  const isTable = Array.isArray(first) && inputs.every((row) => isSame(row[index], first));
  const isAside = remote?.includes(index) || (itemAt !== undefined && index !== itemAt);
  return 1 + Number(isAside) + (isTable && inputs.length > 1 ? 2 : 0);
}

/** The items at the callback's index, of the other lists and texts that are as long as its own. */
function parallelLeaves(problem: Problem, rows: readonly Value[][]): Term[] {
  const { itemAt: at } = problem;
  if (at === undefined || !readableIn(problem).includes(at + 1)) return [];
  const isParallel = (index: number): boolean =>
    index < at &&
    rows.every((inputs) => Object(inputs[index]).length === Object(inputs[at + 2]).length);
  return readableIn(problem)
    .filter(isParallel)
    .map((index) =>
      leaf(
        `${variableName(index)}[${variableName(at + 1)}]`,
        1,
        (inputs) => Object(inputs[index])[inputs[at + 1] as number],
        rows,
      ),
    );
}

function surroundingLeaves(problem: Problem, rows: readonly Value[][]): Term[] {
  const { itemAt: at } = problem;
  if (at === undefined || !readableIn(problem).includes(at + 2)) return [];
  // A text that was spread into the list is sliced in its place.
  const isSpread = (index: number): boolean =>
    rows.every(
      (inputs) =>
        typeof inputs[index] === 'string' &&
        inputs[index] === (inputs[at + 2] as Value[]).join('') &&
        inputs[index].length === (inputs[at + 2] as Value[]).length,
    );
  const whole = readableIn(problem).find(isSpread) ?? at + 2;
  return SURROUNDINGS.map(([template, cost, read]) => {
    const code = template.replace(/LIST|INDEX/g, (name) =>
      variableName(name === 'LIST' ? whole : at + 1),
    );
    const term = leaf(
      code,
      cost,
      (inputs) => read(inputs[whole] as Value[], inputs[at + 1] as number),
      rows,
    );
    // The neighbour that an end lacks only makes comparisons false.
    const present = term.values.filter((value) => !isMissing(value));
    return {
      ...term,
      kinds: term.kinds | (kindsOf(present) & (KINDS.scalar | KINDS.numeric | KINDS.number)),
    };
  });
}

/** What most values of a text variable have between their parts. */
function separatorsIn(problem: Problem): string[] {
  return readableIn(problem).flatMap((index) => {
    const texts = problem.inputs.slice(0, SEPARATOR_ROWS).map((inputs) => inputs[index]);
    return texts.every((text) => typeof text === 'string') ? separatorsOf(texts).slice(1, 3) : [];
  });
}

/** The variables and the literals, cheapest first. */
export function leavesOf(problem: Problem, rows: readonly Value[][]): Term[] {
  const own = problem.constants.slice(0, MOST_CONSTANTS);
  const neighbours = own.flatMap((each) => (typeof each === 'number' ? [each + 1, each - 1] : []));
  return [
    ...readableIn(problem).flatMap((index) =>
      variableLeaves(index, variableCost(problem, index), rows),
    ),
    ...parallelLeaves(problem, rows),
    ...surroundingLeaves(problem, rows),
    ...separatorsIn(problem).map((value) => literalLeaf(value, 1, rows)),
    ...[...COMMON_CONSTANTS, ...own].map((value) => literalLeaf(value, 2, rows)),
    ...[...OTHER_CONSTANTS, ...neighbours].map((value) => literalLeaf(value, 3, rows)),
  ];
}
