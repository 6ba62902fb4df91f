import { isData, isLiteral, withoutComment } from '../text/cell.ts';
import { isBlank, isDivider, isWording, type Line, marginOf, textOf } from '../text/lines.ts';
import { isPicture, isProse } from '../text/prose.ts';
import { findArrows } from '../text/split.ts';
import { isWholeCase } from '../text/split-row.ts';

const REMARK =
  /^\s*(?:(?:\/\/ ?|# )(?!(.)\1)(?:[A-Za-z][a-z]|\d|[A-Za-z] \w{4})|\([A-Za-z][a-z]+ .*\)\.?$|[. …]{0,6}(?:etc|and so on)\b|(?:or|OR|Or|and):?$)/;

export function hasWords(text: string): boolean {
  return /([A-Za-z])(?!\1)[a-z]{2}/.test(text);
}

export function isCaption({ role, text }: Line): boolean {
  return role === 'statement' && text.trimEnd().endsWith(':');
}

/**
 * The lines that make up the value after a label. `inline` is the part on the label's own line,
 * and `input` tells whether sentences may be data here.
 */
export function blockAfter(lines: Line[], inline: string = '', input: string = ''): Line[] {
  const start = inline ? 0 : lines.findIndex((line) => !isBlank(line) && !isCaption(line));
  const top = inline ? undefined : lines[start];
  const first = top?.text.trim() ?? inline;
  if (start < 0 || top?.role === 'heading') return [];
  if (top?.role === 'statement' && !isProse(input)) return isPicture(first) ? [top] : [];

  const isVerse = !inline && /^[A-Z].*[a-z][!,]$/.test(first);
  const allowsProse = isProse(first) || isVerse || (isProse(input) && hasWords(first));
  const isClosed = isLiteral(withoutComment(first)) && (!/^-?[\d.]+$/.test(first) || !top);
  const [isValue, isCase, isRemark] = [isData(first), isWholeCase(first), REMARK.test(first)];
  const isWorded = hasWords(first) || hasWords(input);
  function belongs(line: Line, isAfterGap: boolean): boolean {
    const { text, role, block } = line;
    if (top?.block !== undefined && block !== top.block) return false;
    if (isWording(line) || (REMARK.test(text) && !isRemark)) return false;
    if (!allowsProse && (role === 'prose' || role === 'title')) return false;
    const isTitle = isValue
      ? /^\s*[A-Z][a-z]* ?[A-Za-z]{2}/.test(text)
      : !isWorded && /[a-z]{3}:$|^[A-Z][a-z]+(?: [A-Z][a-z]+)+$/.test(text);
    if (isTitle && block === undefined && !isData(text)) return false;
    if (isClosed && (isAfterGap || !isData(text) || / {4}/.test(text.trim()))) return false;
    if (isValue && isDivider(line) && text.length > 3 * first.length) return false;
    const mayBeNext = isValue || isAfterGap || findArrows(text).length > 0;
    if (mayBeNext && !isCase && isWholeCase(text)) return false;
    const isApart = !top || isValue || (hasWords(text) && !isWorded) || role === 'title';
    return !(isAfterGap && (/^-{3,}$/.test(text) || (isApart && block === undefined)));
  }
  let end = top ? start + 1 : 0;
  for (const [index, line] of lines.entries()) {
    if (index < end || isBlank(line)) continue;
    if (!belongs(line, index > end)) break;
    end = index + 1;
  }
  return lines.slice(start, end);
}

/** A value that may start on its label's line. Later lines lose the margin that aligns them. */
export function textAfter(label: Line, inline: string, block: Line[]): string {
  if (block.length === 0) return inline;
  if (!inline) return textOf(block, block[0]?.block === label.block ? marginOf([label]) : 0);
  const column = label.text.lastIndexOf(inline);
  const margin = marginOf(block) > column / 2 ? Math.min(column, marginOf(block)) : 0;
  return `${' '.repeat(margin && column - margin)}${inline}\n${textOf(block, margin)}`;
}
