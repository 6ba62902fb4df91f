import type { Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';
import { matchesIn, type Subject } from './regex-subjects.ts';
import type { Replaced } from './tokens.ts';

const MARKS = '\uf8f1\uf8f2\uf8f3\uf8f4';

/** What each match became, if the text between the matches is still there in the output. */
function align(text: string, matches: RegExpExecArray[], output: string): string[] | undefined {
  const ends = matches.map((match) => match.index + match[0].length);
  const gaps = [0, ...ends].map((start, at) => text.slice(start, matches[at]?.index));
  const [head = '', tail = ''] = [gaps[0], gaps.at(-1)];
  if (matches.length === 0) return text === output ? [] : undefined;
  if (!output.startsWith(head) || !output.slice(head.length).endsWith(tail)) return undefined;
  const growth = (output.length - text.length) / matches.length;
  const pieces: string[] = [];
  let from = head.length;
  for (const [at, [match]] of matches.entries()) {
    const gap = gaps[at + 1] as string;
    // Mostly every match grows alike, which also settles where touching matches part.
    const even = from + match.length + growth;
    const isEven = Number.isInteger(even) && even >= from && output.startsWith(gap, even);
    const next = isEven ? even : gap === '' ? -1 : output.indexOf(gap, from);
    const to = at === matches.length - 1 ? output.length - tail.length : next;
    if (to < from) return undefined;
    pieces.push(output.slice(from, to));
    from = to + gap.length;
  }
  return pieces;
}

/** A replacement string that turns the match into the piece. */
function patternFor(match: RegExpExecArray, piece: string): string {
  const [whole, first] = match;
  if (whole !== '' && piece.includes(whole)) return piece.replaceAll(whole, '$$&');
  if (match.length < 3) return first ? piece.replaceAll(first, '$$1') : piece;
  // Each group goes in once, the longest first, as a character that no text has.
  const groups = sortedBy([...match.keys()].slice(1), (group) => -(match[group]?.length ?? 0));
  const marked = groups.reduce(
    (text, group) => (match[group] ? text.replace(match[group], MARKS.charAt(group)) : text),
    piece,
  );
  return [...marked]
    .map((each) => (MARKS.includes(each) ? `$${MARKS.indexOf(each)}` : each))
    .join('');
}

export type Pairs = Replaced[];

/** Each match of a row with what it became. Nothing if the row cannot be aligned. */
export function pairsOn(
  subject: Subject,
  outputs: Value[],
  regex: RegExp,
  row: number,
  effort: Effort,
): Pairs | undefined {
  const text = subject.texts[row] as string;
  const matches = matchesIn(text, regex, effort);
  const pieces = align(text, matches, outputs[row] as string);
  effort.spend(20 * matches.length);
  return pieces?.map((piece, at) => ({ row, match: matches[at] as RegExpExecArray, piece }));
}

export function likeliestPattern(pairs: Pairs): string {
  const [literal = ''] = mostCommon(pairs.map(({ piece }) => piece));
  if (pairs.every(({ piece }) => piece === literal)) return literal;
  return mostCommon(pairs.map(({ match, piece }) => patternFor(match, piece)))[0] ?? '';
}
