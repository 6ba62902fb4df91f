/** Regexes that are read off the rows, for the search to start from. It would take many steps to reach them. */

import { mostCommon } from './frequency.ts';
import { escapeCharacter } from './regex-search.ts';

/** A text, cut at the place where a match would start or end. */
type Cut = [before: string, after: string];

const LONGEST_LITERAL = 5;
const LARGEST_CLASS = 10;
const MOST_SHAPES = 2;
const LONGEST_SHAPE = 8;
/** A few rows may have been cut at the wrong place. */
const USUAL_SHARE = 0.85;
const REPEATED = ['.', '\\w', '\\d', '\\D', '\\W', '[a-z]'];
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const RANGES = [
  ['0123456789', '\\d'],
  [ALPHABET.toUpperCase(), 'A-Z'],
  [ALPHABET, 'a-z'],
] as const;
const RUNS = /\d+|[a-z]+|[A-Z]+|./gs;

function escaped(text: string): string {
  return [...text].map(escapeCharacter).join('').replace(/[{}]/g, '\\$&');
}

export function classOf(characters: readonly string[]): string {
  const members = characters.toSorted().map((it) => escapeCharacter(it).replace(/[\]-]/, '\\$&'));
  const ranged = RANGES.reduce((text, [all, range]) => text.replace(all, range), members.join(''));
  return `[${ranged}]`;
}

/** The parts, of each length, that nearly all the texts have. */
function usual(texts: readonly string[], part: (text: string, length: number) => string): string[] {
  return Array.from({ length: LONGEST_LITERAL }, (_, at) => {
    const parts = texts.map((text) => part(text, at + 1));
    const [first = ''] = mostCommon(parts);
    const isUsual = parts.filter((each) => each === first).length > USUAL_SHARE * parts.length;
    return isUsual && first.length === at + 1 ? first : [];
  }).flat();
}

function endsBefore(cuts: readonly Cut[]): string[] {
  return usual(
    cuts.map(([before]) => before),
    (text, length) => text.slice(-length),
  );
}

function startsAfter(cuts: readonly Cut[]): string[] {
  return usual(
    cuts.map(([, after]) => after),
    (text, length) => text.slice(0, length),
  );
}

export function firstChange(text: string, output: string): number {
  let at = 0;
  while (at < text.length && text[at] === output[at]) at++;
  return at;
}

/** A class of the characters, if they are few. An empty one stands for an end of the text. */
function classesOf(characters: readonly string[]): string[] {
  const members = [...new Set(characters)].sort();
  const isClass = members.length > 1 && members.length <= LARGEST_CLASS && members[0] !== '';
  return isClass ? [classOf(members)] : [];
}

/** From what stands around the first place where each output differs from its text. */
export function seedsToReplace(texts: readonly string[], outputs: readonly string[]): string[] {
  const cuts = texts.flatMap((text, row): Cut[] => {
    const at = firstChange(text, outputs[row] as string);
    return at < text.length ? [[text.slice(0, at), text.slice(at)]] : [];
  });
  const lefts = endsBefore(cuts).map(escaped);
  const starts = startsAfter(cuts);
  const cores = starts.flatMap((start) => {
    const rests = starts.slice(start.length).map((longer) => escaped(longer.slice(start.length)));
    return [
      escaped(start),
      `(${escaped(start)})+`,
      ...rests.map((rest) => `${escaped(start)}(?=${rest})`),
    ];
  });
  const here = classesOf(cuts.map(([, after]) => after.charAt(0)));
  const before = classesOf(cuts.map(([text]) => text.slice(-1)));
  const placed = [...cores, ...here.flatMap((each) => [each, `${each}+`])].flatMap((core) => [
    core,
    ...[...lefts, ...before].flatMap((left) => [left + core, `(?<=${left})${core}`]),
  ]);
  // What is put between two characters replaces neither.
  const between = before.flatMap((left) => here.map((right) => `${left}(?=${right})`));
  // Perhaps only the last match is replaced.
  const last = starts.slice(0, 1).map((start) => `${escaped(start)}(?!.*${escaped(start)})`);
  // A mark may act on the character before it.
  const marks = startsAfter(cuts.map(([text, after]) => [text, /^.(.*)/.exec(after)?.[1] ?? '']));
  const marked = marks.map((mark) => `.${escaped(mark)}`);
  // What goes may be the character before it, again.
  const pairs = cuts.map(([text, after]) => (text.slice(-1) + after.charAt(0)).toLowerCase());
  const runs = REPEATED.map((each) => `(${each})\\1+`).filter((run) => {
    const regex = new RegExp(run);
    return pairs.filter((pair) => regex.test(pair)).length > USUAL_SHARE * pairs.length;
  });
  return [...placed, ...between, ...last, ...marked, ...runs];
}

/** From what stands on both sides of each output in its text. */
export function seedsToExtract(texts: readonly string[], outputs: readonly string[]): string[] {
  const cutsAt = (end: 0 | 1): Cut[] =>
    texts.flatMap((text, row): Cut[] => {
      const part = outputs[row] as string;
      const at = text.indexOf(part) + end * part.length;
      return part === '' ? [] : [[text.slice(0, at), text.slice(at)]];
    });
  const lefts = ['', ...endsBefore(cutsAt(0)).map(escaped)];
  const rights = ['', ...startsAfter(cutsAt(1)).slice(0, 2).map(escaped)];
  return lefts.flatMap((left) =>
    rights.flatMap((right) =>
      left + right === '' ? [] : ['\\w+', '.+', '.+?'].map((core) => `${left}(${core})${right}`),
    ),
  );
}

function kindOfRun(run: string): string {
  return /\d/.test(run)
    ? '\\d'
    : /[a-z]/.test(run)
      ? '[a-z]'
      : /[A-Z]/.test(run)
        ? '[A-Z]'
        : escaped(run);
}

/** The runs of the texts, with their lengths where those vary little. */
function shapeOf(all: readonly string[][]): string {
  const pieces = (all[0] ?? []).map((run, at) => {
    const lengths = all.map((runs) => (runs[at] as string).length);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const count = least === most ? `{${least}}` : `{${least},${most}}`;
    return kindOfRun(run) + (most === 1 ? '' : count);
  });
  return pieces.join('');
}

/** From the characters and the runs of the texts that must match. */
export function seedsToTest(matching: readonly string[]): string[] {
  if (matching.length === 0) return [];
  const byShape = new Map<string, string[][]>();
  for (const text of matching) {
    const runs = text.match(RUNS) ?? [];
    const key = runs.map(kindOfRun).join('');
    byShape.set(key, [...(byShape.get(key) ?? []), runs]);
  }
  const groups = [...byShape.values()];
  const isShaped =
    groups.length <= MOST_SHAPES && groups.every(([runs = []]) => runs.length <= LONGEST_SHAPE);
  const shape = groups.length > 1 ? `(${groups.map(shapeOf).join('|')})` : shapeOf(groups[0] ?? []);
  const kinds = [...new Set(groups.flat(2).map(kindOfRun))];
  const members = kinds.map((kind) => kind.replace(/^\[(.+)\]$/, '$1').replace(/^[\]-]$/, '\\$&'));
  const lengths = matching.map(({ length }) => length);
  const counts = ['+', `{${Math.min(...lengths)},${Math.max(...lengths)}}`];
  return [
    ...(isShaped ? [`^${shape}$`, `^${shape.replace(/\{\d+,\d+\}/g, '+')}$`] : []),
    ...(kinds.length <= LARGEST_CLASS
      ? counts.map((count) => `^[${members.join('')}]${count}$`)
      : []),
  ];
}
