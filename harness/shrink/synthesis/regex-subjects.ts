import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, variableName } from './problem.ts';
import type { Solving } from './strategy.ts';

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

/** The variables that are text, and those that readily become text. */
export function subjectsOf({ goal: { problem } }: Solving): Subject[] {
  const subjects: Subject[] = [];
  for (const index of readableIn(problem)) {
    const values = problem.inputs.map((inputs) => inputs[index]);
    const [kinds, name] = [kindsOf(values), variableName(index)];
    const add = (code: string, weight: number, texts: string[]): void => {
      const isShort = (row: number): boolean => (texts[row] as string).length <= LONGEST_RATED;
      const rows = [...texts.keys()].filter(isShort).slice(0, RATED_ROWS);
      const isVaried =
        new Set(texts).size > RATED_ROWS / 2 && texts.some(({ length }) => length > 2);
      if (isVaried && rows.length > 1 && texts.every(({ length }) => length <= LONGEST_TEXT))
        subjects.push({ code, texts, rows, weight });
    };
    if (kinds & KINDS.text) add(name, 3, values as string[]);
    else if (kinds & KINDS.integer) add(`(${name}+"")`, 0.5, values.map(String));
    else if (kinds & (KINDS.numerals | KINDS.texts))
      add(
        `${name}.join\`\``,
        0.5,
        (values as string[][]).map((list) => list.join('')),
      );
  }
  return subjects.sort((first, second) => second.weight - first.weight).slice(0, MOST_SUBJECTS);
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
