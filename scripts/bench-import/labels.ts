import { readFileSync } from 'node:fs';
import type { Paste } from '../../harness/paste/reading.ts';
import { digestOf, fingerprintOf } from './fingerprint.ts';

const LABELS_FILE = new URL('labels.txt', import.meta.url);

/** The fingerprints of a question's cases. A question with no list has no cases. */
export interface Label {
  /** Each is complete by itself, as the same cases in two formats are. */
  lists: string[][];
  /** True cases that a reading may leave out. */
  extra: string[];
}

export interface Question {
  text: string;
  label: Label;
  isHeldBack?: boolean;
}

export type Match = 'right' | 'in part' | 'wrong';

function questionKey(text: string): string {
  return digestOf(text.trim(), 8);
}

/** Those of the texts in a JSON list that `labels.txt` has a line for. */
export function readQuestions(file: string): Question[] {
  const texts: string[] = JSON.parse(readFileSync(file, 'utf8'));
  const rows = readFileSync(LABELS_FILE, 'utf8').split('\n');
  const byKey = new Map(rows.map((row) => [row.split(' ')[0], row.split(' ').slice(1)]));
  return texts.flatMap((text) => {
    const [use, ...sets] = byKey.get(questionKey(text)) ?? [];
    const [extra = [], ...lists] = sets.map((set) => set.match(/[\w-]{4}/g) ?? []);
    return use ? { text, label: { lists, extra }, isHeldBack: use === 'held-back' } : [];
  });
}

/** Terms may be counted from 0 or from 1, so cases whose inputs count up get both tries. */
export function match(cases: Paste['cases'], { lists, extra }: Label): Match {
  const known = new Set([...lists.flat(), ...extra]);
  const countsUp = cases.every(({ input }, at) => `${input}` === `${at}`);
  const tries = countsUp ? [cases, cases.map((it, at) => ({ ...it, input: [at + 1] }))] : [cases];
  const readings = tries
    .map((all) =>
      all.flatMap(({ input, outputs }) => outputs.map((it) => fingerprintOf(input, it))),
    )
    .filter((prints) => prints.every((print) => known.has(print)))
    .map((prints) => new Set(prints));
  if (readings.some((read) => lists.some((list) => list.every((it) => read.has(it)))))
    return 'right';
  return readings[0] ? 'in part' : 'wrong';
}
