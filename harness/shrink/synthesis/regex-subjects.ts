import type { Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, variableName } from './problem.ts';
import type { Solving } from './strategy.ts';
import { receiver, type Term } from './term.ts';

/** A text that a regex could be run on. */
export interface Subject {
  code: string;
  /** For each row. */
  texts: string[];
  /** The rows that regexes are rated on. */
  rows: number[];
  weight: number;
}

const RATED_ROWS = 20;
const LONGEST_RATED = 100;
const LONGEST_TEXT = 400;
const MOST_MATCHES = 60;
const MOST_SUBJECTS = 2;
/** The last rows, since the sample's are all light. */
const COMPARED = { terms: 120, rows: 8 };
const SIMILARITY = { least: 0.4, aCost: 0.02 };

function subjectFrom(code: string, weight: number, texts: string[]): Subject[] {
  const isShort = (row: number): boolean => (texts[row] as string).length <= LONGEST_RATED;
  const rows = [...texts.keys()].filter(isShort).slice(0, RATED_ROWS);
  const isVaried = new Set(texts).size > RATED_ROWS / 2 && texts.some(({ length }) => length > 2);
  const isFit = isVaried && rows.length > 1 && texts.every(({ length }) => length <= LONGEST_TEXT);
  return isFit ? [{ code, texts, rows, weight }] : [];
}

/** A variable as text: as it is, in digits or bits, or joined. */
function textsOf(name: string, values: Value[]): Subject[] {
  const kinds = kindsOf(values);
  if (kinds & KINDS.text) return subjectFrom(name, 3, values as string[]);
  if (kinds & KINDS.integer) {
    const bits = (values as number[]).map((number) => number.toString(2));
    return [
      ...subjectFrom(`(${name}+"")`, 0.5, values.map(String)),
      ...subjectFrom(`${name}.toString(2)`, 0.3, bits),
    ];
  }
  if (!(kinds & (KINDS.numerals | KINDS.texts))) return [];
  const joined = (values as string[][]).map((list) => list.join(''));
  return subjectFrom(`${name}.join\`\``, 0.5, joined);
}

/** The variables that are text, and those that readily become text. */
export function subjectsOf({ goal: { problem } }: Solving): Subject[] {
  const subjects = readableIn(problem).flatMap((index) =>
    textsOf(
      variableName(index),
      problem.inputs.map((inputs) => inputs[index]),
    ),
  );
  return subjects.sort((first, second) => second.weight - first.weight).slice(0, MOST_SUBJECTS);
}

/** The share of the pairs of neighbouring characters in either text that the other has too. */
function similarity(first: string, second: string): number {
  const sharedBy = (text: string, other: string): number =>
    [...text].filter((_, at) => other.includes(text.slice(at, at + 2))).length;
  return (sharedBy(first, second) + sharedBy(second, first)) / (first.length + second.length + 1);
}

/** The stored text that is most like the outputs, unless that is a variable. */
export function likestTerm({ goal, bank }: Solving): Subject[] {
  const outputs = goal.problem.outputs as string[];
  if (!(kindsOf(outputs) & KINDS.text)) return [];
  const rows = [...outputs.keys()].slice(-COMPARED.rows);
  const worthOf = (term: Term): number => {
    const shares = rows.map((row) =>
      similarity(String(goal.valueOn(term, row)), outputs[row] as string),
    );
    return shares.reduce((sum, share) => sum + share) / rows.length - SIMILARITY.aCost * term.cost;
  };
  const texts = bank.terms.filter(({ kinds }) => kinds & KINDS.text && !(kinds & KINDS.literal));
  const [best] = sortedBy(texts.slice(0, COMPARED.terms), (term) => -worthOf(term));
  if (!best || best.operands.length === 0 || worthOf(best) < SIMILARITY.least) return [];
  const column = goal.column(best);
  return kindsOf(column) & KINDS.text ? subjectFrom(receiver(best), 3, column as string[]) : [];
}

/** The characters that the user's code mentions. */
export function hintsOf({ constants }: Problem): string {
  return constants.filter((each) => String(each).length <= 3).join('');
}

/** All the matches of a global regex, or the first of another. */
export function matchesIn(text: string, regex: RegExp, effort: Effort): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = regex.exec(text); match; match = regex.exec(text)) {
    if (matches.push(match) === MOST_MATCHES || !regex.global) break;
    if (match[0] === '') regex.lastIndex++;
  }
  regex.lastIndex = 0;
  effort.spend(30 + text.length + 12 * matches.length);
  return matches;
}
