import { evaluate } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { loopTarget, ZERO } from '../rewrite/flow.ts';
import { applied, isName, labelOf, nameOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  array,
  arrow,
  assign,
  isExpression,
  lastOf,
  NONE,
  type Node,
  number,
  type Of,
  series,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { type Edit, mapKids, type Site, type SiteOf } from '../syntax/walk.ts';

/** What a list is filled for, as the value that it starts from and the step for each item. */
interface Consumer {
  site: Site;
  initial: Node;
  step(item: Node): Node;
  /** What is left where the list was used. */
  result: Node;
}

/** `user` is the code that has the list as its operand or its receiver. */
function consumerOf(list: Node, user: Site): Consumer | undefined {
  const { node, parent } = user;
  const folding = (site: Site, initial: Node, step: Consumer['step']): Consumer => ({
    site,
    initial,
    step,
    result: list,
  });
  if (node.kind === 'each' && node.op === 'of' && isExpression(node.kids[2])) {
    const callback = arrow([loopTarget(node)], node.kids[2]) as Of<'arrow'>;
    const step = (item: Node): Node => applied(callback, [item], false) ?? NONE;
    return { site: user, initial: NONE, step, result: NONE };
  }
  const outer = parent?.parent;
  if (node.kind === 'spread' && parent && /^m(ax|in)$/.test(labelOf(parent.node))) {
    const bound = labelOf(parent.node) === 'max' ? js`-1/0` : js`1/0`;
    return folding(
      parent,
      bound,
      (item) => js`${list}=${parent.node.kids[0] ?? NONE}(${list},${item})`,
    );
  }
  if (node.kind !== 'member' || !parent) return undefined;
  const method = labelOf(node);
  if (method === 'length') return folding(user, ZERO, () => js`${list}++`);
  const [, first = NONE, second = ZERO] = parent.node.kids;
  if (method === 'pop') return folding(parent, ZERO, (item) => assign(list, item));
  if (method === 'reverse')
    return folding(parent, array([]), (item) => js`${list}=[${item},...${list}]`);
  const operator = evaluate(first);
  if (method === 'join' && outer && isName(outer.node.kids[0] ?? NONE, 'eval')) {
    if (operator !== '+' && operator !== '*') return undefined;
    return folding(outer, number(operator === '+' ? 0 : 1), (item) => assign(list, item, operator));
  }
  if (first.kind !== 'arrow' || first.kids[1].kind === 'body') return undefined;
  const calling = (...args: Node[]): Node => applied(first, args, false) ?? NONE;
  if (method === 'reduce')
    return folding(parent, second, (item) => assign(list, calling(list, item)));
  if (first.kids[0].kids.length > 1) return undefined;
  if (method === 'map')
    return folding(parent, array([]), (item) => js`${list}.push(${calling(item)})`);
  if (method !== 'some' && method !== 'every') return undefined;
  const [initial, join] = method === 'some' ? [js`!1`, '||' as const] : [js`!0`, '&&' as const];
  return folding(parent, initial, (item) => assign(list, calling(item), join));
}

/** The expression that reads a list's last item, if that is what this mention is for. */
function lastItemAt({ node: list, parent }: Site): Site | undefined {
  const spellings = [js`${list}.at(-1)`, js`${list}[${list}.length-1]`];
  for (let user = parent, depth = 0; user && depth < 3; user = user.parent, depth++)
    for (const spelling of spellings) if (same(user.node, spelling)) return user;
  return undefined;
}

export default {
  name: 'fuse-list',
  summary: 'Count, add up or use each item as it is made, instead of keeping a list for that.',
  examples: [
    ['r=[];for(;a;)r.push(g());c(r.length)', 'r=0;for(;a;)r++;c(r)'],
    ['r=[];for(;a;)r.push(g());c(r.reduce((s,x)=>s+x,0))', 'r=0;for(;a;)r=r+g();c(r)'],
    ['r=[];for(;a;)r.push(g());c(eval(r.join`*`))', 'r=1;for(;a;)r*=g();c(r)'],
    ['r=[];for(;a;)r.push(g());c(Math.max(...r))', 'r=-1/0;for(;a;)r=Math.max(r,g());c(r)'],
    ['r=[];for(;a;)r.push(g());for(x of r)c(x)', 'for(;a;)c(g())'],
    ['r=[0];for(;a;)r.push(g(r.at(-1)))', 'r=[b=0];for(;a;)r.push(b=g(b))'],
  ],
  reach: 'structural',
  on: ['array'],
  *apply(site: SiteOf<'array'>, context: Context): Iterable<Rewrite> {
    const list = nameOf(site);
    const items = site.node.kids;
    if (!list || items.length > 2 || context.writes(list).length > 1) return;
    const reads = context.reads(list);
    const isPush = ({ parent }: Site): boolean =>
      labelOf(parent?.node ?? NONE) === 'push' && parent?.parent?.kids.length === 2;
    const pushes = reads.filter(isPush).flatMap(({ parent }) => parent?.parent ?? []);
    const others = reads.filter((read) => !isPush(read));
    if (pushes.length === 0) return;
    const lasts = others.flatMap((read) => lastItemAt(read) ?? []);
    if (lasts.length > 0) {
      const last = context.fresh();
      const kept = (node: Node): Node => {
        if (lasts.some((each) => each.node === node)) return last;
        const inner = mapKids(node, kept);
        if (node === site.node && items.length > 0)
          return withKid(node, items.length - 1, assign(last, lastOf(items)));
        const isPushed = pushes.some((each) => each.node === node);
        return isPushed ? withKid(inner, 1, assign(last, lastOf(inner.kids))) : inner;
      };
      yield [[context.root, kept(context.root.node)]];
    }
    const user = others.length === 1 ? others[0]?.parent : undefined;
    const consumer = user && consumerOf(list, user);
    if (!consumer) return;
    const start = consumer.initial === NONE ? NONE : assign(list, consumer.initial);
    yield [
      [site.parent as Site, series([start, ...items.map(consumer.step)])],
      [consumer.site, consumer.result],
      ...pushes.map((push): Edit => [push, consumer.step(lastOf(push.node.kids))]),
    ];
  },
} satisfies Rule<'array'>;
