import { binary, lastOf, type Node, string } from '../syntax/node.ts';

/** The operands of a chain of one operator, such as `a+b+c`. */
export function termsOf(node: Node, operator: string = node.op): Node[] {
  if (node.kind !== 'binary' || node.op !== operator) return [node];
  return [...termsOf(node.kids[0], operator), node.kids[1]];
}

/** The pieces of a template or a concatenation. */
export function partsOfText(node: Node): Node[] {
  if (node.kind !== 'template')
    return termsOf(node, '+').flatMap((term) =>
      term.kind === 'template' ? partsOfText(term) : [term],
    );
  return node.kids.filter((part) => part.kind !== 'string' || part.value !== '');
}

/** The pieces joined with `+`, and neighbouring strings as one. */
export function concatenation(parts: readonly Node[]): Node {
  const joined: Node[] = [];
  for (const part of parts) {
    const previous = lastOf(joined);
    if (part.kind !== 'string') joined.push(part);
    else if (previous.kind === 'string')
      joined[joined.length - 1] = string(previous.value + part.value);
    else if (part.value !== '') joined.push(part);
  }
  return joined.length === 0
    ? string('')
    : joined.reduce((left, right) => binary('+', left, right));
}

/** The source of a regex that matches just this text. */
export function escapedForRegex(text: string): string {
  return text.replace(/[$()*+./?[\\^{|]/g, '\\$&').replaceAll('\n', '\\n');
}

const MOST_PIECES = 3;
const LONGEST_TEXT = 2000;
const MOST_REMEMBERED = 1000;
const piecesByText = new Map<string, string[]>();

/** The pieces that would save most by being written once, best first. */
export function sharedPieces(texts: readonly string[], costOfUse: number): string[] {
  const all = texts.join('\0').slice(0, LONGEST_TEXT);
  const key = `${costOfUse}${all}`;
  const known = piecesByText.get(key);
  if (known) return known;
  const savings = new Map<string, number>();
  for (let start = 0; start < all.length; start++) {
    for (let end = start + costOfUse + 2; end <= all.length; end++) {
      const piece = all.slice(start, end);
      if (piece.includes('\0') || !all.includes(piece, end)) break;
      const count = all.split(piece).length - 1;
      savings.set(piece, (count - 1) * piece.length - count * costOfUse - 3);
    }
  }
  const pieces = [...savings]
    .filter(([, saving]) => saving > -3)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_PIECES)
    .map(([piece]) => piece);
  if (piecesByText.size > MOST_REMEMBERED) piecesByText.clear();
  piecesByText.set(key, pieces);
  return pieces;
}
