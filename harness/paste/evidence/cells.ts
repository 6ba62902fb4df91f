import type { Value } from '../../values/value.ts';
import { isProse } from '../text/prose.ts';
import { groupBy, remembered, share } from '../text/tally.ts';
import { alphabetOf, type Measures, sharesOf } from './measures.ts';

/** What a value that was cut out wrongly tends to have in it. */
const SIGNS = Object.entries({
  digits: /\d/,
  letters: /[a-z]/i,
  words: /[a-z]{2},? [a-z]{2}/i,
  'a space': /\S \S/,
  'a wide gap': /\S(?: {2}|\t) *\S/,
  'a comma': /,/,
  'a quote': /["“`]|^'|'$/,
  'a bracket': /^[[({]|[\]}]$/,
  'an aside': /\s\([^)]*\)|\s(?:\/\/|#) ?[a-z]|<-/i,
  'an arrow': /[-=]>|[→➞⇒]/,
  'an equals sign': /=/,
  'an operator': /\w ?[+*^/×] ?\w/,
  'a label': /[a-z]:(?:\s|$)/i,
  jargon:
    /\b(?:(?:in|out)puts?|examples?|cases?|empty|nothing|error|or|and|etc|note|because)\b|https?:/i,
  'a full stop': /[^.][.,;*]$/,
  'an ellipsis': /\.\.\.|…/,
  'a leading sign': /^\s*[-=>:|,)\]*#]/,
  'a blank row': /\n\n/,
  'a rule': /^[-=_]{3,}$/m,
  'several rows': /\n/,
  'no text': /^$/,
  code: /\w\(.*\)|;$|[{}] *$/m,
});
const MAX_CELL = 300;

const signsIn = remembered((text): string[] => {
  const isOpen = text.split(/[([{]/).length !== text.split(/[)\]}]/).length;
  const rows = text.split('\n');
  const isMixed = rows.length > 1 && new Set(rows.map((row) => /[a-z]{3}/.test(row))).size > 1;
  const tests = {
    'open brackets': isOpen,
    prose: rows.some(isProse),
    'rows with and without words': isMixed,
    'even rows': rows.length > 1 && rows.every((it) => it.length === rows[0]?.length),
  };
  return [
    ...SIGNS.filter(([, sign]) => sign.test(text)),
    ...Object.entries(tests).filter(([, has]) => has),
  ].map(([name]) => name);
});

function kindOf(value: Value): string {
  if (Array.isArray(value)) return value.some(Array.isArray) ? 'matrix' : 'list';
  return typeof value === 'bigint' ? 'number' : typeof value;
}

function abridged(text: string): string {
  return text.length > MAX_CELL ? text.slice(0, MAX_CELL / 2) + text.slice(-MAX_CELL / 2) : text;
}

/** What one side of the cases looks like, and how alike its cells are. */
export function cellMeasures(cells: Value[][]): Measures {
  const signs = cells.map((values) => {
    const own = values.flatMap((it) => (typeof it === 'string' ? signsIn(abridged(it)) : []));
    return [...new Set([...own, ...values.map(kindOf)])];
  });
  const counts = groupBy(signs.flat(), String);
  const texts = cells.map((values) => values.join('\n'));
  const lengths = texts.map((it) => it.length).sort((a, b) => a - b);
  const alphabets = texts.map(alphabetOf);
  const uses = groupBy(
    alphabets.flatMap((it) => [...it]),
    String,
  );
  const rare = alphabets.map((it) => [...it].filter((sign) => uses.get(sign)?.length === 1).length);
  const odd = signs.map(
    (it) => it.filter((name) => (counts.get(name)?.length ?? 0) <= cells.length / 4).length,
  );
  const heights = texts.map((it) => it.split('\n').length);
  const measures = {
    count: share(cells, (it) => it.length),
    length: lengths[lengths.length >> 1] ?? 0,
    'longest to median': (lengths.at(-1) ?? 0) / ((lengths[lengths.length >> 1] ?? 0) + 1),
    'least height': Math.min(...heights),
    'greatest height': Math.max(...heights),
    distinct: new Set(texts).size / cells.length,
    'most rare signs': Math.max(...rare),
    'most oddities': Math.max(...odd),
    'same start': share(texts, (it) => it[0] === texts[0]?.[0]),
    'same end': share(texts, (it) => it.at(-1) === texts[0]?.at(-1)),
    rising: share(texts.slice(1), (it, at) => Number(it) > Number(texts[at])),
    'counting up': share(texts.slice(1), (it, at) => Number(it) === Number(texts[at]) + 1),
  };
  return Object.entries(measures).concat(sharesOf('with', signs.flat(), cells.length));
}
