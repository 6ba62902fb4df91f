import { isRecord, type Value } from '../../values/value.ts';
import { isIdentifier } from '../syntax/literals.ts';
import { separatorsOf } from './frequency.ts';
import { isSame, KINDS } from './kinds.ts';
import { type Problem, readableIn, variableName } from './problem.ts';
import { surroundingsOf } from './surroundings.ts';
import { leaf, spellLiteral, type Term } from './term.ts';

const COMMON_CONSTANTS = [0, 1, 2, '', ' '];
const OTHER_CONSTANTS = [3, 9, 10];
const MOST_CONSTANTS = 10;
const SEPARATOR_ROWS = 20;
const MOST_FIELDS = 6;
/** The items of a list that always has one short length are as likely to be used as variables. */
export const LONGEST_TUPLE = 4;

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
  const texts = problem.outputs.slice(0, SEPARATOR_ROWS).filter((each) => typeof each === 'string');
  const joints = separatorsOf(texts).slice(1);
  const neighbours = own.flatMap((each) => (typeof each === 'number' ? [each + 1, each - 1] : []));
  return [
    ...readableIn(problem).flatMap((index) =>
      variableLeaves(index, variableCost(problem, index), rows),
    ),
    ...surroundingsOf(problem, rows),
    ...separatorsIn(problem).map((value) => literalLeaf(value, 1, rows)),
    ...[...COMMON_CONSTANTS, ...own, ...joints].map((value) => literalLeaf(value, 2, rows)),
    ...[...OTHER_CONSTANTS, ...neighbours].map((value) => literalLeaf(value, 3, rows)),
  ];
}
