import { type Context, isStep } from '../rewrite/context.ts';
import { ZERO } from '../rewrite/flow.ts';
import { callbackCall, labelOf, receiverOf, withReceiver } from '../rewrite/functions.ts';
import { unspread } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lastOf, type Node, withKid, withOp } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { collect, type Edit, enclosing, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

/** Steps that add to a list or a text, or print. */
function isFlush(node: Node): boolean {
  return node.op === '+=' || (node.kind === 'call' && /^(push|log)$/.test(labelOf(node)));
}

/** A loop with one more round, whose item is unlike the others. */
function* withSentinel(loop: Node): Iterable<Node> {
  if (loop.kind === 'for') {
    const test = loop.kids[1];
    if (test.op === '<') yield withKid(loop, 1, withOp(test, '<='));
    return;
  }
  const list = unspread(loop.kind === 'each' ? loop.kids[1] : receiverOf(loop));
  const longer = [js`[...${list},0]`, js`[...${list},{}]`, js`[...${list},${list}]`];
  for (const items of loop.kind === 'each' ? [js`${list}+0`, js`${list}+" "`, ...longer] : longer)
    yield loop.kind === 'each' ? withKid(loop, 1, items) : withReceiver(loop, items);
}

/** The edits that put each group in its list when it is made, since it can still be filled there. */
function* pushedWhenMade(flush: Site, context: Context): Iterable<Edit[]> {
  const [list, group] = [receiverOf(flush.node), lastOf(flush.node.kids)];
  const makings = context.writes(group).flatMap(({ parent }) => parent ?? []);
  const [first, ...later] = makings;
  if (
    !first ||
    later.length === 0 ||
    !makings.every(({ node }) => lastOf(node.kids).kind === 'array')
  )
    return;
  const pushed = (making: Site): Edit => [making, js`${list}.push(${making.node})`];
  const edits: Edit[] = [[flush, isStep(flush) ? undefined : ZERO], ...later.map(pushed)];
  const start = context.writes(list)[0]?.parent;
  if (start && isStep(first))
    yield [...edits, [first, undefined], [start, js`${list}=[${first.node}]`]];
  // Or the first item starts a group too, once nothing asks whether the group is empty.
  const guards = context.reads(group).flatMap((read): Edit[] => {
    const both = enclosing(read, ({ op }) => op === '&&' || op === '&');
    const [guard, test] = both?.kids ?? [];
    return both && guard && test && isWithin(read, guard) && /^!==?$/.test(test.node.op)
      ? [[both, test.node]]
      : [];
  });
  yield [...edits, ...guards];
}

export default {
  name: 'drop-last-flush',
  summary: 'Drop the step after a loop that repeats what the loop does at the end of each group.',
  examples: [
    ['for(x of s)x==p?n++:(r+=n+p,p=x,n=1);r+=n+p', 'for(x of s+0)x==p?n++:(r+=n+p,p=x,n=1)'],
    [
      'r=[];g=[];for(x of a){if(c(x))r.push(g),g=[];g.push(x)}r.push(g)',
      'r=[g=[]];for(x of a){if(c(x))r.push(g=[]);g.push(x)}',
    ],
  ],
  reach: 'structural',
  on: ['for', 'each', 'call'],
  *apply(site: SiteOf<'for' | 'each' | 'call'>, context: Context): Iterable<Rewrite> {
    const { node, parent, index } = site;
    const after = isStep(site) ? parent?.kids[index + 1] : undefined;
    if (!after || !isStep(after) || (node.kind === 'call' && !callbackCall(node, 'map', 'forEach')))
      return;
    const repeated = collect(after.node, isFlush);
    const flush = context.sites
      .slice(site.order, site.end)
      .find((each) => repeated.some((step) => same(step, each.node)));
    if (!flush) return;
    for (const loop of withSentinel(node))
      yield [
        [site, loop],
        [after, undefined],
      ];
    if (labelOf(flush.node) === 'push')
      for (const edits of pushedWhenMade(flush, context)) yield [[after, undefined], ...edits];
  },
} satisfies Rule<'for' | 'each' | 'call'>;
