import { numberOf } from '../rewrite/constant.ts';
import { type Context, isSpare, isTarget } from '../rewrite/context.ts';
import { isLoop } from '../rewrite/flow.ts';
import { callbackCall, isDefinition, isName, labelOf, mentions } from '../rewrite/functions.ts';
import { iterationsOf } from '../rewrite/iterations.ts';
import { substitute } from '../rewrite/logic.ts';
import { unspread, updatedValue } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, lastOf, member, NONE, type Node, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { isFunction } from '../syntax/scope.ts';
import {
  applyEdits,
  collect,
  enclosing,
  type Site,
  type SiteOf,
  transformUp,
} from '../syntax/walk.ts';

/** The loop or the `map` that counts into a table, and the key that it counts each item under. */
function tallyOf(table: Node, context: Context): { loop: Site; key: Node } | undefined {
  const entry = context.reads(table).find(({ parent }) => parent && isTarget(parent))?.parent;
  const owner = entry && enclosing(entry, (node) => isLoop(node) || isFunction(node));
  const loop = owner?.node.kind === 'arrow' ? owner.parent : owner;
  const update = entry?.parent && updatedValue(entry.parent.node);
  const counts = update && (mentions(update, table) || numberOf(update) === 1);
  return loop && counts ? { loop, key: lastOf(entry.node.kids) } : undefined;
}

export default {
  name: 'count-on-demand',
  summary: 'Count an item in the list wherever its count is read, instead of keeping a tally.',
  examples: [
    ['t={};for(x of s)t[x]=-~t[x];c(t[k])', 'c(s.split(k).length-1)'],
    [
      't=Array(6).fill(0);for(x of a)t[x-1]++;c(t.map((n,i)=>g(n,i)))',
      'c([...Array(6)].map((n,i)=>g(a.filter(x=>x-1==i).length,i)))',
    ],
  ],
  reach: 'structural',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    if (!isDefinition(site.node) || !/^(array|object|call)$/.test(site.node.kids[1].kind)) return;
    const [table, initial] = site.node.kids;
    const tally = tallyOf(table, context);
    const [iteration] = tally ? iterationsOf(tally.loop.node, context) : [];
    if (!tally || !iteration) return;
    const { list, params } = iteration;
    const [item = NONE] = params;
    const key = same(tally.key, member(unspread(list), params[1] ?? NONE)) ? item : tally.key;
    const rest = applyEdits(context.root, [
      [tally.loop, isSpare(tally.loop) ? undefined : number(1)],
      [site, isSpare(site) ? undefined : table],
    ]);
    const ways = [(wanted: Node): Node => js`${list}.filter(${item}=>${key}==${wanted}).length`];
    if (same(key, item)) ways.push((wanted) => js`${unspread(list)}.split(${wanted}).length-1`);
    const [size] = collect(initial, (node) => isName(node.kids[0] ?? NONE, 'Array'));
    const other = context.fresh(1);
    for (const countOf of ways) {
      const tree = transformUp(rest, (node) => {
        const [first = NONE, second = NONE, body = NONE] = node.kids;
        const mapping = callbackCall(node, 'map');
        if (mapping && size && same(mapping.receiver, table)) {
          const [
            {
              kids: [count = NONE, index = other],
            },
            code,
          ] = mapping.callback.kids;
          const callback = arrow([count, index], substitute(code, count, countOf(index)));
          return js`[...Array(${size.kids.slice(1)})].map(${callback},${mapping.extras})`;
        }
        if (node.kind === 'member' && same(first, table) && second.kind !== 'string')
          return countOf(second);
        if (!same(second, table)) return node;
        if (node.kind === 'each') return js`for(${first} of ${unspread(list)})${body}`;
        if (labelOf(node) === 'values') return js`${list}.map(${other}=>${countOf(other)})`;
        return labelOf(node) === 'keys' ? js`[...new Set(${unspread(list)})]` : node;
      });
      if (!mentions(tree, table)) yield [[context.root, tree]];
    }
  },
} satisfies Rule<'assign'>;
