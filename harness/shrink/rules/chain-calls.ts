import { type Context, isSpare } from '../rewrite/context.ts';
import { bare, isDefinition, labelOf, receiverOf, withReceiver } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { applyEdits, isWithin, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'chain-calls',
  summary: 'Use the list that `sort`, `reverse` or `fill` gives back, instead of naming it again.',
  examples: [
    ['a.sort();c(a[0])', 'c(a.sort()[0])'],
    ['x=(a=g()).reverse()&&a.join()', 'x=g().reverse().join()'],
  ],
  reach: 'wide',
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const { node, parent, index } = site;
    if (!parent || !/^(sort|reverse|fill)$/.test(labelOf(node))) return;
    const receiver = receiverOf(node);
    const reads = context.reads(bare(receiver));
    const next = reads.find((read) => read.order >= site.end);
    if (!next) return;
    const isNameNeeded = !isDefinition(receiver) || reads.length > 1;
    const code = isNameNeeded ? node : withReceiver(node, receiver.kids[1]);
    const later = parent.node.op === '&&' && index === 0 ? parent.kids[1] : undefined;
    if (isSpare(site))
      yield [
        [site, undefined],
        [next, code],
      ];
    else if (later && isWithin(next, later)) yield [[parent, applyEdits(later, [[next, code]])]];
  },
} satisfies Rule<'call'>;
