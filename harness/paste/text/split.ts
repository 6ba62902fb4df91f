import { remembered } from './tally.ts';

export const ARROW =
  /(?<=\s)<[-=]+>(?=\s)|^<[-=]{2,}>$|(?<=\s)(?:#|\/\/) ?=>|(?<![-=])(?:-+>+|=+>+)|[—–─]>|(?<=\s)~>|[→⇒⟶⟹↦⟼↔➔➜➝➞⇨►]/g;

const HIDDEN = '\uE000';
const CLOSING_QUOTES = new Map(['""', "''", '``', '“”', '‘’'].map((pair) => [pair[0], pair[1]]));

/** The text with the inside of its strings hidden, so that a search finds nothing there. */
export function maskStrings(text: string): string {
  if (!/["'`“‘]/.test(text)) return text;
  const unclosed = new Set<string>();
  let masked = '';
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    const closer = CLOSING_QUOTES.get(character);
    masked += character;
    // The apostrophe in `don't` opens nothing.
    if (!closer || unclosed.has(closer) || /[\p{L}\d]/u.test(text.charAt(index - 1))) continue;
    const end = findClosingQuote(text, index + 1, closer);
    if (end === undefined) {
      unclosed.add(closer);
    } else {
      masked += HIDDEN.repeat(end - index - 1) + closer;
      index = end;
    }
  }
  return masked;
}

function findClosingQuote(text: string, start: number, quote: string): number | undefined {
  for (let index = start; index < text.length; index++) {
    if (text[index] === '\\') index++;
    else if (text[index] === quote && !/[\p{L}\d]/u.test(text.charAt(index + 1))) return index;
  }
  return undefined;
}

/** Hides the inside of matching brackets too. */
export const maskNested = remembered((text): string => {
  const masked = maskStrings(text);
  const open: number[] = [];
  const outermost: [start: number, end: number][] = [];
  for (let index = masked.search(/[([{]/); index >= 0 && index < masked.length; index++) {
    const kind = '([{)]}'.indexOf(masked.charAt(index));
    if (kind >= 0 && kind < 3) open.push(index);
    const start = open.at(-1) ?? -1;
    if (kind < 3 || masked[start] !== '([{'[kind - 3]) continue;
    open.pop();
    while ((outermost.at(-1)?.[0] ?? -1) > start) outermost.pop();
    outermost.push([start + 1, index]);
  }
  const pieces = outermost.map(
    ([start, end], at) => masked.slice(outermost[at - 1]?.[1], start) + HIDDEN.repeat(end - start),
  );
  return pieces.join('') + masked.slice(outermost.at(-1)?.[1]);
});

/** The trimmed pieces between the matches of a global pattern in the masked text. */
export function splitAt(
  text: string,
  pattern: RegExp,
  masked: string = maskNested(text),
): string[] {
  const pieces: string[] = [];
  let start = 0;
  // `matchAll` copies the pattern, which costs more than a search that finds nothing.
  if (masked.search(pattern) < 0) return [text.trim()];
  for (const match of masked.matchAll(pattern)) {
    pieces.push(text.slice(start, match.index).trim());
    start = match.index + match[0].length;
  }
  return [...pieces, text.slice(start).trim()];
}

/** The arrows outside strings. Those with a space on both sides outrank the rest. */
export function findArrows(text: string): { arrow: string; start: number; end: number }[] {
  if (text.search(ARROW) < 0) return [];
  const arrows = [...maskStrings(text).matchAll(ARROW)].map(({ 0: arrow, index }) => ({
    arrow,
    start: index,
    end: index + arrow.length,
  }));
  const spaced = arrows.filter(
    ({ start, end }) => !(text.charAt(start - 1) + text.charAt(end)).trim(),
  );
  return spaced.length > 0 ? spaced : arrows;
}

/** Whether the text is one pair of brackets and what they hold. */
export function isBracketed(text: string, openers: string = '([{'): boolean {
  return (
    openers.includes(text.charAt(0)) &&
    /^(\(\uE000*\)|\[\uE000*\]|\{\uE000*\})$/.test(maskNested(text))
  );
}
