import { isValue } from '../rewrite/context.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { LEAVES, OPERATIONS, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { array, number, string } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';

const NUMBERS = [number(0), number(1)];
const EMPTIES = [string(''), array([])];
/** Longer code that a constant can replace is nearly always a test, or is deleted whole. */
const LONGEST = 16;

export default {
  name: 'replace-with-constant',
  summary: 'Replace an expression with 0, 1, an empty string or an empty list.',
  examples: [
    ['a?true:b', 'a?1:b'],
    ['s=""', 's=0'],
    ['s=""', 's=[]'],
  ],
  reach: 'blind',
  on: [...OPERATIONS, ...LEAVES],
  *apply(site: Site): Iterable<Rewrite> {
    const { node } = site;
    if (!isValue(site) || print(node).length > LONGEST) return;
    const isReceiver = site.parent?.node.kind === 'member' && site.index === 0;
    const isUpdate = updatedValue(node) && node.op !== '=';
    if (isUpdate || site.parent?.node.kind === 'spread') return;
    if (!isReceiver) yield* NUMBERS;
    if (/^(string|array|object|call|new)$/.test(node.kind)) yield* EMPTIES;
  },
} satisfies Rule;
