/**
 * Where matches touch, the output does not show what each became. A text of one token does, and so
 * does one whose other tokens are known.
 */

/** A match, and what stands for it in its row's output. */
export interface Replaced {
  row: number;
  match: RegExpExecArray;
  piece: string;
}

/** Ways to cut a whole text into tokens. */
export const TOKENIZERS: readonly RegExp[] = [
  ...[/./g, /(.)\1*/g, /(\d+)(\D)/g, /(\D)(\d+)/g, /(\d*)(\D)/g, /(\D)(\d*)/g, /..?/g, /..?.?/g],
];

const LEAST = { tokens: 4, confirmations: 12 };
const PASSES = 3;

/** What each token becomes, as far as the rows tell. Nothing if they contradict that it is always the same. */
export function learnTokens(
  texts: readonly string[],
  outputs: readonly string[],
  tokenizer: RegExp,
): Replaced[] | undefined {
  const rows = texts.map((text) => [...text.matchAll(tokenizer)]);
  if (rows.some((matches, row) => matches.map(([token]) => token).join('') !== texts[row]))
    return undefined;
  const known = new Map<string, Replaced>();
  const confirmed = new Set<number>();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [row, matches] of rows.entries()) {
      let [rest, from, to] = [outputs[row] as string, 0, matches.length];
      const pieceAt = (at: number): string | undefined => known.get(matches[at]?.[0] ?? '')?.piece;
      for (let piece = pieceAt(from); piece !== undefined; piece = pieceAt(++from)) {
        if (!rest.startsWith(piece)) return undefined;
        rest = rest.slice(piece.length);
      }
      for (
        let piece = pieceAt(to - 1);
        from < to && piece !== undefined;
        piece = pieceAt(--to - 1)
      ) {
        if (!rest.endsWith(piece)) return undefined;
        rest = rest.slice(0, rest.length - piece.length);
      }
      const match = matches[from];
      if (from === to && rest !== '') return undefined;
      if (match && from + 1 === to) known.set(match[0], { row, match, piece: rest });
      else if (matches.length > 1 && to - from < matches.length) confirmed.add(row);
    }
  }
  const isSure = known.size >= LEAST.tokens && confirmed.size >= LEAST.confirmations;
  return isSure ? [...known.values()] : undefined;
}
