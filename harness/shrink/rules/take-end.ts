import type { Context } from '../rewrite/context.ts';
import { bare, isDefinition, labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { assign, NONE, type Node } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { type Edit, isWithin, type Site, type SiteOf, transform } from '../syntax/walk.ts';

/** Each slice that leaves out one end of a list, the lookups of that end, and the call that takes it. */
function endsOf(list: Node): [rest: Node, lookups: Node[], method: string][] {
  const last = js`${list}.length-1`;
  const lasts = [js`${list}.at(-1)`, js`${list}[${last}]`, js`${list}.pop()`];
  return [
    [js`${list}.slice(0,-1)`, lasts, 'pop'],
    [js`${list}.slice(0,${last})`, lasts, 'pop'],
    [js`${list}.slice(1)`, [js`${list}[0]`], 'shift'],
  ];
}

export default {
  name: 'take-end',
  summary: 'Take the first or the last item off a list, instead of slicing the others from it.',
  examples: [
    ['c((p=g()).at(-1),p.slice(0,-1))', 'c((p=g()).pop(),p)'],
    ['c(p.slice(0,-1),p.at(-1))', 'c((a=p.pop(),p),a)'],
    ['c(p[0],p.slice(1))', 'c(p.shift(),p)'],
  ],
  reach: 'wide',
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    if (labelOf(site.node) !== 'slice') return;
    const receiver = receiverOf(site.node);
    const list = bare(receiver);
    const plain = ({ node }: Site): Node =>
      transform(node, (each) => (isDefinition(each) && same(bare(each), list) ? list : undefined));
    const [, lookups, method = ''] = endsOf(list).find(([rest]) => same(rest, plain(site))) ?? [];
    if (!lookups) return;
    const [first, ...others] = context.sites.filter(
      (each) =>
        (each.node.kind === 'call' || each.node.kind === 'member') &&
        !isWithin(each, site) &&
        lookups.some((lookup) => lookup.kind === each.node.kind && same(lookup, plain(each))),
    );
    if (!first) return;
    const item = context.fresh();
    const copies = others.map((other): Edit => [other, item]);
    if (first.order > site.order) {
      yield [
        [site, js`${item}=${methodCall(receiver, method, [])},${list}`],
        [first, item],
        ...copies,
      ];
      return;
    }
    const { node } = first;
    const taken = methodCall(
      node.kind === 'call' ? receiverOf(node) : (node.kids[0] ?? NONE),
      method,
      [],
    );
    yield [[first, others.length > 0 ? assign(item, taken) : taken], [site, receiver], ...copies];
  },
} satisfies Rule<'call'>;
