import { type Accumulator, collecting, startOf } from '../rewrite/accumulators.ts';
import type { Context } from '../rewrite/context.ts';
import { toExpression } from '../rewrite/flow.ts';
import { isDefinition, labelOf, mentions, receiverOf } from '../rewrite/functions.ts';
import { iterationsOf } from '../rewrite/iterations.ts';
import { mirrored, substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  arrow,
  type BinaryOperator,
  binary,
  lastOf,
  NONE,
  type Node,
  stepsOf,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

/** A round that keeps its item if its key beats the best so far. */
interface Contest {
  best: Node;
  key: Node;
  /** How a better key compares with the best one. */
  op: BinaryOperator;
}

function contestOf(round: Node, item: Node): Contest | undefined {
  const steps = stepsOf(round);
  const last = lastOf(steps);
  const isChoosing = isDefinition(last) && last.kids[1].kind === 'conditional';
  const [test = NONE, action = NONE] = (isChoosing ? last.kids[1] : last).kids;
  const store = stepsOf(action).find((step) => isDefinition(step) && same(step.kids[1], item));
  const best = isChoosing && same(action, item) ? last.kids[0] : store?.kids[0];
  if (!best || test.kind !== 'binary' || !/^[<>]=?$/.test(test.op)) return undefined;
  const keys = test.kids.map((side) =>
    steps
      .slice(0, -1)
      .filter(isDefinition)
      .reduceRight(
        (code, { kids }) => substitute(code, kids[0], kids[1]),
        isDefinition(side) ? side.kids[1] : side,
      ),
  );
  const side = keys.findIndex((key) => mentions(key, item));
  const key = keys[side];
  return key && !same(key, item)
    ? { best, key, op: side === 0 ? test.op : mirrored(test.op) }
    : undefined;
}

/** Ways to find the best item of a list. */
function* searches(
  list: Node,
  item: Node,
  { best, key, op }: Contest,
  keyOf: Node,
): Iterable<Node> {
  const keyings: [ofItem: Node, ofBest: Node][] = [
    [key, substitute(key, item, best)],
    [js`(${keyOf}=${item}=>${key})(${item})`, js`${keyOf}(${best})`],
  ];
  for (const [ofItem, ofBest] of keyings) {
    yield js`${list}.reduce((${best},${item})=>${binary(op, ofItem, ofBest)}?${item}:${best})`;
    // Of equal items, sorting keeps the first in front.
    const isFirst = op.length === 1;
    const params = (op[0] === '<') === isFirst ? [item, best] : [best, item];
    const sorted = js`${list}.sort(${arrow(params, binary('-', ofItem, ofBest))})`;
    yield isFirst ? js`${sorted}[0]` : js`${sorted}.pop()`;
  }
}

export default {
  name: 'pick-best',
  summary:
    'Find the item with the best key by `sort` or `reduce`, instead of tracking it in a loop.',
  examples: [
    ['b=a[0];for(x of a)if(g(x)<g(b))b=x;c(b)', 'c(a.sort((x,b)=>g(x)-g(b))[0])'],
    ['b="";m=0;for(x of a){s=g(x);if(s>m)m=s,b=x}c(b)', 'm=0;c(a.reduce((b,x)=>g(x)>g(b)?x:b))'],
  ],
  reach: 'structural',
  on: ['for', 'each', 'call'],
  *apply(site: SiteOf<'for' | 'each' | 'call'>, context: Context): Iterable<Rewrite> {
    for (const { setup, list, params, body } of iterationsOf(site.node, context)) {
      const [item = NONE, index] = params;
      const round = item.kind === 'name' && !index && toExpression(stepsOf(body), { end: NONE });
      const contest = round && contestOf(round, item);
      if (!contest) continue;
      const accumulator: Accumulator = { target: contest.best, join: 'max', isReversed: false };
      const start = startOf(accumulator, site, context);
      if (!start) continue;
      // A loop that starts from the first item skips it.
      const whole = labelOf(list) === 'slice' ? receiverOf(list) : list;
      for (const search of searches(whole, item, contest, context.fresh(1)))
        yield* collecting(search, accumulator, { site, start, setup }, context);
    }
  },
} satisfies Rule<'for' | 'each' | 'call'>;
