import type { Context } from '../rewrite/context.ts';
import { bare, callbackCall, labelOf, mentions, methodCall } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, assign, type Node } from '../syntax/node.ts';
import { print, same } from '../syntax/print.ts';
import { collect, type SiteOf } from '../syntax/walk.ts';

/** What a callback computes from a slice, the same from a variable, and that variable's start. */
type Running = [sliced: Node, running: Node, start: Node];

const METHODS = ['map', 'filter', 'some', 'every', 'find', 'findIndex', 'flatMap'];

function runningForms(list: Node, whole: Node, item: Node, index: Node, total: Node): Running[] {
  const [before, upTo] = [js`${list}.slice(0,${index})`, js`${list}.slice(0,${index}+1)`];
  const sum = (part: Node): Node => js`eval(${part}.join("+"))`;
  const [added, taken] = [js`${total}+=${item}`, js`${total}-=${item}`];
  const [zero, first] = [js`0`, js`${whole}[0]`];
  return [
    [sum(upTo), added, zero],
    [sum(before), js`${added}-${item}`, zero],
    [sum(js`${list}.slice(${index}+1)`), taken, sum(whole)],
    [sum(js`${list}.slice(${index})`), js`${taken}+${item}`, sum(whole)],
    [js`Math.max(...${upTo})`, js`${total}=${item}>${total}?${item}:${total}`, first],
    [js`Math.min(...${upTo})`, js`${total}=${item}<${total}?${item}:${total}`, first],
  ];
}

/** The counts of the item among those up to it. */
function tallies(body: Node, list: Node, item: Node, index: Node, total: Node): Running[] {
  const start = `${print(js`${list}.slice(0,${index}+1)`)}.filter(`;
  const isTally = (node: Node): boolean =>
    labelOf(node) === 'length' && print(node).startsWith(start);
  return collect(body, isTally).map((node) => [
    node,
    js`${total}[${item}]=-~${total}[${item}]`,
    js`({})`,
  ]);
}

export default {
  name: 'running-total',
  summary:
    'Keep a sum, an extreme or a tally in a variable instead of slicing the list for each item.',
  examples: [
    ['a.map((x,i)=>eval(a.slice(0,i+1).join`+`))', 'a.map(x=>b+=x,b=0)'],
    ['a.map((x,i,l)=>x-Math.min(...l.slice(0,i+1)))', 'a.map(x=>x-(b=x<b?x:b),b=a[0])'],
    [
      'a.filter((x,i)=>a.slice(0,i+1).filter(y=>y==x).length<3)',
      'a.filter(x=>(b[x]=-~b[x])<3,b={})',
    ],
  ],
  reach: 'structural',
  on: ['call'],
  *apply({ node }: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const found = callbackCall(node, ...METHODS);
    const [item, index, own] = found?.callback.kids[0].kids ?? [];
    if (!found || item?.kind !== 'name' || index?.kind !== 'name') return;
    const { receiver, callback, extras } = found;
    const [parameters, body] = callback.kids;
    const [whole, total] = [bare(receiver), context.fresh()];
    for (const list of own?.kind === 'name' ? [own, whole] : [whole]) {
      const forms = [
        ...runningForms(list, whole, item, index, total),
        ...tallies(body, list, item, index, total),
      ];
      for (const [sliced, running, start] of forms) {
        const changed = substitute(body, sliced, running);
        if (same(changed, body)) continue;
        const used = parameters.kids.findLastIndex((each) => mentions(changed, each));
        const shorter = arrow(parameters.kids.slice(0, used + 1), changed);
        yield methodCall(receiver, labelOf(node), [shorter, ...extras, assign(total, start)]);
      }
    }
  },
} satisfies Rule<'call'>;
