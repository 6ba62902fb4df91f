import { numberOf } from '../rewrite/constant.ts';
import { type Context, isSpare } from '../rewrite/context.ts';
import { isDefinition } from '../rewrite/functions.ts';
import { mirrored } from '../rewrite/logic.ts';
import { oppositeUpdate } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { binary, NONE, type Node, number, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'use-up-limit',
  summary: 'Take from the limit what was added to a total that is only compared with it.',
  examples: [
    ['k=0;while(k<n)if(g(++i))k++', 'while(n>0)if(g(++i))n--'],
    ['for(p=0;p+=a,p<h;)p-=b', 'for(;h-=a,h>0;)h+=b'],
  ],
  reach: 'wide',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const start = isDefinition(site.node) ? numberOf(site.node.kids[1]) : undefined;
    if (start === undefined) return;
    const [total] = site.node.kids;
    const updates = context
      .writes(total)
      .flatMap(({ parent }) => (parent && parent !== site ? [parent] : []));
    if (updates.length === 0 || !updates.every(({ node }) => oppositeUpdate(node))) return;
    const isComparison = (user: Site | undefined): user is SiteOf<'binary'> =>
      user?.node.kind === 'binary' && /^([<>]|[<>=!]==?|[-^])$/.test(user.node.op);
    const operands = [
      ...context.reads(total),
      ...updates.filter(({ parent }) => isComparison(parent)),
    ];
    const [first] = operands;
    const limit = first?.parent?.node.kids[1 - first.index];
    if (limit?.kind !== 'name') return;
    const reversed = (update: Site): Node => oppositeUpdate(withKid(update.node, 0, limit)) ?? NONE;
    const edits: Edit[] = [[site, isSpare(site) ? undefined : site.node.kids[1]]];
    for (const operand of operands) {
      const test = operand.parent;
      if (!isComparison(test) || !same(test.node.kids[1 - operand.index] ?? NONE, limit)) return;
      const left = updates.includes(operand) ? reversed(operand) : limit;
      const op = operand.index === 0 ? mirrored(test.node.op) : test.node.op;
      edits.push([test, binary(op, left, number(start))]);
    }
    yield [...edits, ...updates.map((update): Edit => [update, reversed(update)])];
  },
} satisfies Rule<'assign'>;
