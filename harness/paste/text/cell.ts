import { parseLiteral } from '../../values/literal.ts';
import type { Value } from '../../values/value.ts';
import { isProse } from './prose.ts';
import { isBracketed, maskNested, maskStrings, splitAt } from './split.ts';
import { remembered } from './tally.ts';

export const COMMAS_OR_SPACES = /[,;]\s*|(?<![\s,;])\s+(?![\s,;])/g;
export const TRUTH_WORD = /^(?:truth?y|false?y|falsly|true|false)$/i;
export const PLACEHOLDER =
  /^[(<[]?(?:error|undefined behaviou?r|unspecified|anything|any|whatever|invalid|n\/a|nothing|impossible|false?y|truthy|\?+)[)>\]]?$/i;

const EMPTY =
  /^[(<[{]?(?:an? |the )?empty(?:(?: |\/| or )(?:string|input|output|line|list|array|sequence|newline)){0,2}[)>\]}]?$|^[(<[](?:nothing|no output|blank)[)>\]]$|^∅$/i;
const NAMED = /^([A-Za-z_]\w{0,24}(?: \d(?=:))?) {0,4}(?:=(?![=>])|:(?= ))\s*/;
const COMMENT_MARK =
  /(?<=\s)(?:\/\/|\/\*|(?<= {2})% [A-Z]|#(?= {0,2}[\w([])|<-+ |←|(?<= {2})Note: )/;
const REMARK_AFTER_VALUE =
  /(?<=\s)(?:\(|--? [A-Za-z(]|[–—] |; ?[A-Za-z]|(?:> )?(?:Reason|Explanation):|because\b|since\b|as\b|i\.e\.|e\.g\.)|(?<=\S),(?= because| since)|(?<=\d): [a-z]{3,} [a-z]|(?<= {2})(?:\| |\* [A-Z])|(?<=[\]"] )[a-z]{2,} [a-z]|(?<= {2}|\t)[A-Za-z]{2,}:? [A-Za-z]/;
const DESCRIPTION =
  /^(?:an?|the|any|all|one|two|three|\d) (?:[\w-]+ ){0,2}(?:integer|float|number|string|list|array|matrix|value)s?\b|^(?:none|no input|n\/a)\.?$/i;
const MAX_LIST_DEPTH = 20;

export function isEmpty(cell: string): boolean {
  return cell === '' || (cell.toLowerCase() !== 'empty' && EMPTY.test(cell));
}

export function itemsOf(cell: string): string[] {
  return splitAt(cell.trim().replace(/,$/, ''), COMMAS_OR_SPACES);
}

/** Numbers or other values, parted by commas or spaces. */
export function isSequence(cell: string): boolean {
  return !cell.includes('\n') && itemsOf(cell).every(isLiteral);
}

export const isLiteral = remembered((text): boolean => {
  return parseLiteral(text) !== undefined;
});

/** Whether the text is values and nothing else, such as `n = 2, "a"` or `[1] 007`. */
export const isData = remembered((text): boolean => {
  if (/^\d+$/.test(text) || isLiteral(text)) return true;
  const unnamed = splitAt(text, /,/g).map((piece) => splitName(piece).text);
  return unnamed
    .flatMap((piece) => splitAt(piece, COMMAS_OR_SPACES))
    .every((piece) => isLiteral(piece) || /^\d+$/.test(piece) || TRUTH_WORD.test(piece));
});

/** The same, with alternatives and a comment allowed. */
export function isOutputData(text: string): boolean {
  return splitAt(withoutComment(text), / or /g).every(isData);
}

export type Shape =
  'number' | 'boolean' | 'list' | 'values' | 'word' | 'text' | 'prose' | 'drawing';

/** What a cell looks like, before its column gives it a type. */
export const shapeOf = remembered((cell): Shape => {
  const text = cell.includes('\n')
    ? cell.trim()
    : withoutComment(cell.trim()).replace(/(?<=\S)[,;]$/, '');
  const value = parseLiteral(text)?.value;
  if (TRUTH_WORD.test(text)) return 'boolean';
  if (typeof value === 'number' || typeof value === 'bigint' || /^[-+~≈]? ?\d[\d.]*…?$/.test(text))
    return 'number';
  if (Array.isArray(value) || (/^[[{]/.test(text) && parseLooseList(text))) return 'list';
  if (text.includes('\n') && !isLiteral(text)) return 'drawing';
  if (text !== '' && isOutputData(text)) return 'values';
  if (isProse(text) || DESCRIPTION.test(text)) return 'prose';
  return /\s/.test(text) ? 'text' : 'word';
});

export function splitName(piece: string): { name?: string; text: string } {
  const named = NAMED.exec(piece);
  const text = piece.slice(named?.[0].length);
  return named && text ? { name: named[1], text } : { text: piece };
}

export function hasEllipsis(text: string): boolean {
  if (text.includes('\n') && !/^[[({]/.test(text)) {
    // A row of dots leaves rows out, unless dots are what the drawing is made of.
    const rest = text.replace(/^ *(?:\.\.\.|…|⋮)$/gm, '');
    return rest !== text && !/\.|^[\sxXoO]*$/.test(rest) && /^(?!.{3}$).+$/m.test(rest);
  }
  return /(?:^|[\s,[(\d])(?:\.\.\.|…)(?:$|[\s,\])\d])|\d\.{3,}$|\w…$|, ?\.\. ?[,\]]|\[\.\.\d|\d\.\.\]/.test(
    maskStrings(text),
  );
}

/** A one-line cell without the remark that follows its value. */
export const withoutComment = remembered((text): string => {
  const verdict = /^(?:truth?y|false?y)(?=[ ,:;] ?(?!or )\S)/i.exec(text)?.[0];
  if (verdict) return verdict;
  const masked = maskNested(text);
  const mark = masked.search(COMMENT_MARK);
  // In `a # b # c` and in drawings, `#` is data.
  const isMarked = mark > 0 && (masked[mark] !== '#' || !/#\s*$|^#/.test(masked));
  const cell = isMarked ? text.slice(0, mark).trimEnd() : text;
  const start = masked.slice(0, cell.length).search(REMARK_AFTER_VALUE);
  if (start <= 0) return cell;
  const value = cell.slice(0, start).trimEnd();
  const remark = cell.slice(start);
  if (/^\(or\b/.test(remark) && isLiteral(remark.slice(3, -1)))
    return `${value} ${remark.slice(1, -1)}`;
  if (remark.startsWith('(') ? /^\(\W\) \d/.test(remark) : isData(cell)) return cell;
  if (splitAt(value, / or /g).every(isData)) {
    // `(1, 2) (3, 4)` is two values, but `5 (2, 3)` explains one.
    return value.endsWith(')') && isData(remark) ? cell : value;
  }
  if (!/\s/.test(value) && /\s\s$/.test(cell.slice(0, start)) && isProse(remark)) return value;
  const isAside = /^\(or |[a-z]{2} [a-z]/i.test(remark) || / {2}$/.test(cell.slice(0, start));
  return isBracketed(remark, '(') && (isAside || /^(?:\w+|[^\s!-~])$/u.test(value)) ? value : cell;
});

/** A list as people write it in other languages: `[1 2 3]`, `[a, b]` or `((1 2) (3 4))`. */
export function parseLooseList(text: string): Value[] | undefined {
  const leaves: string[] = [];
  const shape = looseShape(text, leaves, 0);
  if (!shape) return undefined;
  // Beside `a` or `FF`, a digit is a character too. Beside a word it is a number.
  const areLiterals = leaves.every((leaf) => isLiteral(leaf) || /^[A-Za-z][a-z]{3,}$/.test(leaf));
  function typed(item: Value): Value {
    if (Array.isArray(item)) return item.map(typed);
    const value = parseLiteral(String(item))?.value;
    return (areLiterals && value !== undefined) || typeof value === 'string' ? value : item;
  }
  return shape.map(typed);
}

function looseShape(text: string, leaves: string[], depth: number): Value[] | undefined {
  if (depth > MAX_LIST_DEPTH || !isBracketed(text)) return undefined;
  const inside = text.slice(1, -1).trim();
  if (inside === '') return [];
  if (text.startsWith('(') && isProse(inside)) return undefined;
  const separator = maskNested(inside).includes(',') ? /,/g : /\s+|(?<=\])(?=\[)/g;
  const items: Value[] = [];
  for (const piece of splitAt(inside, separator)) {
    const isLeaf =
      !isBracketed(piece) && (isLiteral(piece) || /^[-+]?[\p{L}\d][\p{L}\d_. '/-]*$/u.test(piece));
    const item = isLeaf ? piece : looseShape(piece, leaves, depth + 1);
    if (item === undefined) return undefined;
    if (isLeaf) leaves.push(piece);
    items.push(item);
  }
  return items;
}
