import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { parsePaste } from '../../harness/paste/parse-paste.ts';
import type { Paste, PastedRules } from '../../harness/paste/reading.ts';
import { toExactJson, type Value } from '../../harness/values/value.ts';
import { match, type Question } from './labels.ts';

/** A written question and its right reading. */
export interface Sample {
  name: string;
  text: string;
  /** Empty when the question lists none. */
  cases: { input: Value[]; output?: Value; anyOf?: Value[] }[];
  /** The keys of challenge.ts that it must set, and no others. */
  rules?: PastedRules;
  /** Its layout is so ambiguous that to leave cases out is no failure. */
  mayDecline?: boolean;
}

export const GRADES = [
  'right',
  'in part',
  'unread',
  'wrong, with a doubt',
  'wrong, no sign',
] as const;
export type Grade = (typeof GRADES)[number];

/** Reads YAML or JSON. */
export function readCorpus(file: string | URL): Sample[] {
  return parse(readFileSync(file, 'utf8'), { intAsBigInt: true });
}

function hasRules(paste: Paste, rules: PastedRules): boolean {
  const keys = ['compare', 'decision', 'sequence', 'tolerance'] as const;
  return keys.every((key) => JSON.stringify(paste[key]) === JSON.stringify(rules[key]));
}

function misreadGrade({ choices }: Paste): Grade {
  return choices.length > 0 ? 'wrong, with a doubt' : 'wrong, no sign';
}

/** A reading with one case that the question does not hold is wrong, whatever else it has. */
export function grade({ text, cases, rules }: Sample): Grade {
  const paste = parsePaste(text);
  const right = new Set(cases.map((it) => toExactJson([it.input, it.anyOf ?? [it.output]])));
  const read = new Set(paste.cases.map(({ input, outputs }) => toExactJson([input, outputs])));
  if (read.size === 0) return right.size === 0 ? 'right' : 'unread';
  if ([...read].some((each) => !right.has(each)) || (rules && !hasRules(paste, rules))) {
    return misreadGrade(paste);
  }
  return read.size === right.size ? 'right' : 'in part';
}

export function gradeQuestion({ text, label }: Question): Grade {
  const paste = parsePaste(text);
  if (!paste.cases[0]) return label.lists[0] ? 'unread' : 'right';
  const given = match(paste.cases, label);
  return given === 'wrong' ? misreadGrade(paste) : given;
}

export function isFailure(sample: Sample, given: Grade): boolean {
  return sample.mayDecline ? given.startsWith('wrong') : given !== 'right';
}
