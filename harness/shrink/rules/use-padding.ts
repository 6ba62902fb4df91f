import { evaluate, numberOf } from '../rewrite/constant.ts';
import { bare, labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { simplifiedSum } from '../rewrite/sums.ts';
import { concatenation, partsOfText, termsOf } from '../rewrite/text.ts';
import { binary, lastOf, make, NONE, type Node, number, string } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

const MOST_PARTS = 3;

/** A run of one character, as `"-".repeat(n)` or `"".padEnd(n)`. */
function runOf(part: Node): { fill: string; count: Node } | undefined {
  const [method, receiver] = [labelOf(part), evaluate(receiverOf(part))];
  const [, count, filler] = part.kids;
  const isPadding = receiver === '' && /^pad(Start|End)$/.test(method);
  const fill = isPadding ? (filler ? evaluate(filler) : ' ') : method === 'repeat' && receiver;
  return count && typeof fill === 'string' && fill.length === 1 ? { fill, count } : undefined;
}

/** How long a part of a text is likely to be. */
function lengthOf(part: Node): Node {
  if (part.kind === 'string') return number(part.value.length);
  if (part.kind === 'member') return number(1);
  const taken =
    labelOf(part) === 'slice' && part.kids.length === 2 ? numberOf(lastOf(part.kids)) : undefined;
  if (taken && taken < 0) return number(-taken);
  const count = runOf(part)?.count ?? (/^pad/.test(labelOf(part)) ? part.kids[1] : undefined);
  return count ? bare(count) : js`${part}.length`;
}

export default {
  name: 'use-padding',
  summary: 'Pad the text beside a run of one character, instead of repeating the character.',
  examples: [
    ['"["+"#".repeat(k)+"-".repeat(20-k)+"]"', '"["+"#".repeat(k).padEnd(20,"-")+"]"'],
    ['" ".repeat(n-i)+"*".repeat(2*i+1)', '"*".repeat(2*i+1).padStart(n+i+1)'],
    ['`${" ".repeat(n-2)}/|`', '"/|".padStart(n)'],
    ['"".padEnd(n-s.length/2)+s', 's.padStart(n+s.length/2)'],
    ['"#".repeat(n-4)+s.slice(-4)', 's.slice(-4).padStart(n,"#")'],
  ],
  patterns: [
    ['"".padEnd($a-$b.length>>1)+$b', '$b.padStart($a+$b.length>>1)'],
    ['" ".repeat($a-$b.length>>1)+$b', '$b.padStart($a+$b.length>>1)'],
  ],
  reach: 'structural',
  on: ['binary', 'template'],
  *apply({ node, parent }: SiteOf<'binary' | 'template'>): Iterable<Rewrite> {
    if (
      (node.op !== '+' && node.op !== '') ||
      parent?.node.op === '+' ||
      parent?.node.kind === 'template'
    )
      return;
    const parts = partsOfText(node).flatMap((part) =>
      runOf(termsOf(part, '+')[0] ?? NONE) ? partsOfText(part) : [part],
    );
    for (const [position, part] of parts.entries()) {
      const run = runOf(part);
      if (!run) continue;
      const filler = run.fill === ' ' ? [] : [string(run.fill)];
      for (let count = 1; count <= MOST_PARTS; count++) {
        for (const [method, from] of [
          ['padEnd', position - count],
          ['padStart', position + 1],
        ] as const) {
          if (from < 0 || from + count > parts.length) continue;
          const text = parts.slice(from, from + count);
          const sum = [run.count, ...text.map(lengthOf)].reduce((left, right) =>
            binary('+', left, right),
          );
          const width = simplifiedSum(sum, true);
          // A length that does not cancel out costs more than the run did.
          if (print(width).length > print(run.count).length + 4) continue;
          const padded = methodCall(concatenation(text), method, [width, ...filler]);
          const all = parts.toSpliced(Math.min(from, position), count + 1, padded);
          yield node.kind === 'template' && all.length > 1
            ? make('template', '', all)
            : concatenation(all);
        }
      }
    }
  },
} satisfies Rule<'binary' | 'template'>;
