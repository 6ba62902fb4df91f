import type { PasteOptions } from '../reading.ts';
import { isData, isOutputData, withoutComment } from './cell.ts';
import { findArrows, isBracketed, maskNested, maskStrings, splitAt } from './split.ts';

/** One way to read a line as cells. */
export interface Split {
  separator: string;
  /** As a proposal's. */
  strength: number;
  cells: string[];
  callee?: string;
}

export const MARKED = 0.9;

const VERB =
  /[,.]? (?:Output|(?:should |would |will |must )?(?:give|return|output|yield|become|print|result)s?(?: in| (?:the )?output(?: of)?)?):? (?=[-\d[("']|\w+$)/g;
// The later `|` and `:` need no spaces around them.
const PLAIN_SEPARATORS: [name: string, strength: number, pattern: RegExp][] = [
  ['tab', 0.7, /\t+/g],
  ['|', 0.65, /(?<=^|\s)[|│](?=\s|$)/g],
  ['words', 0.7, VERB],
  [':', 0.55, /:(?=\s)/g],
  ['=', 0.45, /(?<=\s)(?<!(?:^|, ?)[A-Za-z_]\w? |^\w{0,5} ?(?:tests|[Cc]ases) )={1,3}(?=\s)/g],
  ['-', 0.45, /(?<=\s)--?(?=\s)/g],
  ['—', 0.6, /(?<=\s)[–—](?=\s)/g],
  ['>', 0.45, /(?<=\s)>>?(?=\s|$)/g],
  ['//', 0.6, /(?<=\s)(?:\/\/|#)(?= ?(?:true|false|truthy|false?y|-?\d+)$)/gi],
  ['spaces', 0.5, /(?<!\s) {2,}(?!\s)/g],
  ['|', 0.65, /[|│]/g],
  [':', 0.55, /:(?!\d\d\b|\/\/)|(?<=^\d{1,9}):(?=\d\d$)/g],
  ['=', 0.45, /(?<=[\d\])"] ?)=(?= ?[-\d[("])/g],
  [';', 0.3, /;/g],
  [',', 0.42, /(?<=^[^\s,]{1,99}),(?= *[^\s,]+$)|(?<=[\]"]),(?= *[^\s,]+$)/g],
  ['commas', 0.25, /, +/g],
  ['commas', 0.25, /,(?!$)/g],
  ['space', 0.35, /(?<![\s,])\s+/g],
];
const CALL =
  /^(?:>{1,3} ?|assert )?([A-Za-z_$][\w$.]*)((?:\(\uE000*\))+);?\s*(?:={1,3}(?![=>])|-+>|=+>|[→➞⇒]|:(?!=)|(?:\/\/|#) ?(?:[-=]+>|returns?|should return)?|returns|gives|should (?:return|be)|(?<=\s\s))(?=\s*\S)/;

/** Every way to part the text. */
export function splitRow(text: string, options: PasteOptions): Split[] {
  const splits: Split[] = [];
  function add(separator: string, strength: number, cells: string[]): void {
    const isNew = !splits.some((split) => split.separator === separator);
    const hasMark = cells.slice(0, -1).some((it) => /^[-=:|>–—](?: |$)|\w:$/.test(it));
    const isLabel = /^space/.test(separator) ? hasMark : separator === ':' && cells.at(-1) === '';
    // A tab, a wide gap or a colon parts more than a comma does.
    const isMinor =
      /^,|^commas/.test(separator) && cells.some((it) => /\t| {3}|\w: /.test(maskNested(it)));
    if (isNew && !isLabel && !isMinor && cells.length > 1)
      splits.push({ separator, strength, cells });
  }
  if (options.separator) {
    add(options.separator, 1, splitByGiven(text, options.separator));
    return splits;
  }

  const masked = maskNested(text);
  const arrows = arrowsBeforeComment(text, options);
  splits.push(...splitCall(text, masked));
  if (arrows.length === 0 || / \| /.test(masked))
    add('|', 0.65, splitTableRow(text.replace(/(?<=\|) +\([^|]*\)$/, '')));
  for (const arrow of [...new Set(arrows.map((found) => found.arrow))].slice(0, 3)) {
    const alike = arrows.filter((found) => found.arrow === arrow);
    const starts = [0, ...alike.map(({ end }) => end)];
    const cells = starts.map((start, index) => text.slice(start, alike[index]?.start).trim());
    // With no space around it, an arrow between bits of code is part of them.
    const isCode =
      !text.includes(` ${arrow}`) && !cells.some((it) => /^\w*$/.test(it) || isData(it));
    add(isCode ? `a bare ${arrow}` : arrow, isCode ? 0.4 : MARKED, cells);
  }
  if (arrows.length > 0) return splits;

  // Hiding a trailing remark leaves it with the last cell.
  const searched = options.comments === false ? masked : masked.slice(0, remarkStart(text, masked));
  for (const [name, strength, pattern] of PLAIN_SEPARATORS) {
    const cells = splitAt(text, pattern, name === '//' ? masked : searched);
    // Before a verb, more words make the line a sentence.
    if (name !== 'words' || !/ [a-z]{2,} [a-z]{2}/.test(maskNested(cells[0] ?? '')))
      add(name, strength, cells);
  }
  return splits;
}

/** Whether the text is a whole case, whatever stands around it. */
export function isWholeCase(text: string): boolean {
  return splitRow(text.trim(), {}).some(
    ({ strength, cells }) => strength > 0.5 && cells.length === 2 && cells.every(isOutputData),
  );
}

function splitCall(text: string, masked: string): Split[] {
  const [head, callee, parentheses] = CALL.exec(masked) ?? [];
  if (!head || !parentheses) return [];
  const open = text.indexOf('(');
  const end = open + parentheses.length - 1;
  // A curried call has its arguments in several pairs of parentheses.
  const inside = splitAt(text.slice(open + 1, end), /\)\(/g, masked.slice(open + 1, end))
    .filter(Boolean)
    .join(', ');
  // With a variable or an expression for an argument, it is a formula or code.
  const areValues = splitAt(inside, /,/g).every(
    (argument) => isData(argument) || /^[\w.^ ]{2,}$|^[[{"]|^$/.test(argument),
  );
  const cells = [inside, text.slice(head.length).trim()];
  return areValues && (inside || !/\(\)$/.test(text))
    ? [{ separator: 'call', strength: MARKED + 0.01, cells, callee }]
    : [];
}

function splitTableRow(text: string): string[] {
  if (!/^[|│].*[|│]$/.test(text) || text.includes('\t')) return [];
  const inside = text.slice(1, -1);
  const cells = splitAt(inside, /(?<!\\)[|│]/g, maskStrings(inside));
  return cells.map((cell) => cell.replace(/\\./g, (pair) => (pair === '\\|' ? '|' : pair)));
}

function arrowsBeforeComment(text: string, options: PasteOptions): ReturnType<typeof findArrows> {
  const arrows = findArrows(text);
  if (!arrows[0] || options.comments === false) return arrows;
  const rest = text.slice(arrows[0].end).trimStart();
  const end = text.length - rest.length + withoutComment(rest).length;
  return arrows.filter(({ start }) => start < end);
}

function remarkStart(text: string, masked: string): number {
  const start = masked.search(/(?<=[^\s:|=])\s+(?:\/\/|# |<-|←|\(\uE000+\)$)/);
  if (start < 0) return text.length;
  const remark = text.slice(start).trim();
  const isAfterOnlyTab = masked.indexOf('\t') >= start;
  const isOutput =
    isBracketed(remark) && (isData(remark) || isAfterOnlyTab || !/\s/.test(masked.slice(0, start)));
  return isOutput ? text.length : start;
}

function splitByGiven(text: string, separator: string): string[] {
  const whitespace = { tab: /\t+/g, spaces: / {2,}/g, space: /\s+/g };
  const named = Object.entries(whitespace).find(([name]) => name === separator)?.[1];
  const pattern = named ?? new RegExp(separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'g');
  const cells = splitAt(text, pattern);
  return cells.length > 1 ? cells : splitAt(text, pattern, maskStrings(text));
}
