import { numberOf } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { labelOf, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { partsOfText } from '../rewrite/text.ts';
import { NONE, type Node, string } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

const DIGITS = '0123456789';
/** How many items are tried for a slice that runs to the end. */
const LAST_LENGTHS = [1, 2, 3, 4];

/** A constant range of a list or a text. */
interface Field {
  source: Node;
  start: number;
  end: number | undefined;
}

function fieldOf(part: Node): Field | undefined {
  const slice = labelOf(part) === 'join' ? receiverOf(part) : part;
  const [start, end] = slice.kids.slice(1).map(numberOf);
  if (start === undefined || start < 0 || (end !== undefined && end < 0)) return undefined;
  if (slice.kind === 'member') return { source: slice.kids[0], start, end: start + 1 };
  const isSlice = slice.kind === 'call' && /^(slice|substring)$/.test(labelOf(slice));
  return isSlice ? { source: receiverOf(slice), start, end } : undefined;
}

export default {
  name: 'fill-picture',
  summary: 'Lay out the pieces of a list or a text with a picture that has a digit for each item.',
  examples: [
    ['s.slice(6,8)+"/"+s.slice(4,6)+"/"+s.slice(0,4)', '"67/45/0123".replace(/\\d/g,a=>s[a])'],
    [
      '`<${d[0]}|${d.slice(1,3).join``}|${d.slice(3).join``}>`',
      '"<0|12|34>".replace(/\\d/g,a=>d[a])',
    ],
  ],
  reach: 'structural',
  on: ['template', 'binary'],
  *apply({ node, parent }: SiteOf<'template' | 'binary'>, context: Context): Iterable<Rewrite> {
    if (parent?.node.op === '+') return;
    const parts = partsOfText(node).map((part) =>
      part.kind === 'string' ? part.value : fieldOf(part),
    );
    const fields = parts.filter((part) => typeof part === 'object');
    const source = fields[0]?.source ?? NONE;
    if (fields.length < 3 || !parts.every((part) => part !== undefined)) return;
    if (!fields.every((field) => same(field.source, source))) return;
    const index = context.fresh();
    for (const length of fields.some(({ end }) => end === undefined) ? LAST_LENGTHS : [0]) {
      const pieces = parts.map((part) =>
        typeof part === 'string' ? part : DIGITS.slice(part.start, part.end ?? part.start + length),
      );
      yield js`${string(pieces.join(''))}.replace(/\\d/g,${index}=>${source}[${index}])`;
    }
  },
} satisfies Rule<'template' | 'binary'>;
