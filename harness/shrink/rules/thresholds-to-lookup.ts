import { gcd } from '../../search/hash/readers.ts';
import { numberOf } from '../rewrite/constant.ts';
import { ZERO } from '../rewrite/flow.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lookupIn } from '../rewrite/tables.ts';
import { binary, NONE, type Node, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { collect, type SiteOf } from '../syntax/walk.ts';

const MOST_SLOTS = 40;

/** A test of a subject against a constant, as the least whole number on its upper side. */
function thresholdOf(test: Node): { subject: Node; from: number; isAbove: boolean } | undefined {
  if (test.kind !== 'binary' || !/^[<>]=?$/.test(test.op)) return undefined;
  const isMirrored = numberOf(test.kids[0]) !== undefined;
  const [subject, bound] = isMirrored ? [test.kids[1], test.kids[0]] : test.kids;
  const value = numberOf(bound);
  if (value === undefined || !Number.isInteger(value) || value < 0) return undefined;
  const isAbove = test.op.startsWith('>') !== isMirrored;
  return { subject, from: isAbove === test.op.endsWith('=') ? value : value + 1, isAbove };
}

export default {
  name: 'thresholds-to-lookup',
  summary: 'Replace a ladder of `<` and `>` tests with a lookup by quotient, or by a sum of tests.',
  examples: [
    ['n>=30?"c":n>=20?"b":"a"', '"aab"[n/10|0]||"c"'],
    ['n<3?"a":n<7?"b":"c"', '"abc"[(n>2)+(n>6)]'],
  ],
  reach: 'structural',
  on: ['conditional'],
  *apply({ node }: SiteOf<'conditional'>): Iterable<Rewrite> {
    const subject = thresholdOf(node.kids[0])?.subject;
    if (!subject) return;
    function testOf(each: Node): ReturnType<typeof thresholdOf> {
      const test = each.kind === 'conditional' ? thresholdOf(each.kids[0]) : undefined;
      return test && same(test.subject, subject ?? NONE) ? test : undefined;
    }
    function branchAt(value: number, each: Node = node): Node {
      const test = testOf(each);
      const branch = test && each.kids[value >= test.from === test.isAbove ? 1 : 2];
      return branch ? branchAt(value, branch) : each;
    }
    const edges = collect(node, () => true)
      .flatMap((each) => testOf(each)?.from ?? [])
      .sort((a, b) => a - b);
    if (edges.length < 2) return;
    const lookup = (values: number[], index: Node): Node =>
      lookupIn(
        values.map((value) => branchAt(value)),
        index,
      );
    const tests = edges.map((edge) => binary('>', subject, number(edge - 1)));
    yield lookup(
      [(edges[0] ?? 0) - 1, ...edges],
      tests.reduce((sum, test) => binary('+', sum, test)),
    );
    const width = edges.reduce(gcd);
    const last = edges.at(-1) ?? 0;
    if (!(last / width <= MOST_SLOTS)) return;
    const quotient = width === 1 ? subject : binary('|', binary('/', subject, number(width)), ZERO);
    const starts = (count: number): number[] =>
      Array.from({ length: count }, (_, slot) => slot * width);
    yield binary('||', lookup(starts(last / width), quotient), branchAt(last));
    for (const more of [1, 2]) yield lookup(starts(last / width + more), quotient);
  },
} satisfies Rule<'conditional'>;
