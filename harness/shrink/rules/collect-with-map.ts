import {
  type Accumulator,
  accumulatorsIn,
  collecting,
  emptyOf,
  mapped,
  pieceOf,
  startOf,
} from '../rewrite/accumulators.ts';
import { numberOf } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { toExpression, ZERO } from '../rewrite/flow.ts';
import { labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { iterationsOf } from '../rewrite/iterations.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { linearIn } from '../rewrite/sums.ts';
import { assign, lastOf, NONE, type Node, series, stepsOf } from '../syntax/node.ts';
import { allOf, type SiteOf } from '../syntax/walk.ts';

/** Each accumulator of a loop's round, with the round as it adds to it. A store at the index is a `push`. */
function* accumulationsIn(round: Node, index: Node | undefined): Iterable<[Accumulator, Node]> {
  for (const accumulator of accumulatorsIn(round)) yield [accumulator, round];
  for (const store of index ? allOf('assign', round) : []) {
    const [entry, value] = store.kids;
    const isStore = store.op === '=' && entry.kind === 'member';
    const place = isStore && linearIn(entry.kids[1], index ?? NONE);
    if (!place || (place.sign > 0 && numberOf(place.base) !== 0)) continue;
    const [target] = entry.kids;
    const isReversed = place.sign < 0;
    const adding = methodCall(target, isReversed ? 'unshift' : 'push', [value]);
    yield [
      { target, join: 'list', isReversed, isOverwriting: true },
      substitute(round, store, adding),
    ];
  }
}

export default {
  name: 'collect-with-map',
  summary: 'Let `map`, `filter` or `flatMap` build the list or text that a loop was filling.',
  examples: [
    ['r=[];for(x of a)r.push(x*2);c(r)', 'c(a.map(x=>x*2))'],
    ['r=[];a.map(x=>x>1&&r.push(x));c(r)', 'r=a.filter(x=>x>1);c(r)'],
    ['r="";for(x of a)r+=x+x;c(r)', 'c(a.map(x=>x+x).join``)'],
    ['r=[];for(i=0;i<a.length;i++)r[i]=a[i]*i;c(r)', 'c(a.map((b,i)=>b*i))'],
    ['r=[0];for(x of a)r.push(x),r.push(1);c(r)', 'c([0,...a.flatMap(x=>[x,1])])'],
    ['r=[];for(x of a)b.map(y=>r.push(x*y));c(r)', 'c(a.flatMap(x=>b.map(y=>x*y)))'],
    ['r=new Set;for(x of a)r.add(x%3);c(r)', 'c(new Set(a.map(x=>x%3)))'],
    ['r=[];for(x of a)r.unshift(-x);c(r)', 'c(a.map(x=>-x).reverse())'],
    ['t=0;for(x of a)t+=g(x);c(t)', 'c(eval(a.map(x=>g(x)).join`+`))'],
    ['m=0;for(x of a)if((t=g(x))>m)m=t;c(m)', 'c(Math.max(...a.map(x=>g(x))))'],
    ['a.map(x=>x>1&&r.push(-x),r=[])&&r', 'a.flatMap(x=>x>1?-x:[])'],
    ['for(x of a)t[i]+=x*x', 't[i]=eval(a.map(x=>x*x).join`+`)'],
    ['r=g();a.map((x,i)=>r[n-i]=-x);c(r)', 'c(a.map((x,i)=>-x).reverse())'],
  ],
  reach: 'structural',
  on: ['for', 'each', 'while', 'call'],
  *apply(site: SiteOf<'for' | 'each' | 'while' | 'call'>, context: Context): Iterable<Rewrite> {
    for (const { setup, list, params, body } of iterationsOf(site.node, context)) {
      const round = toExpression(stepsOf(body), { end: NONE, continue: ZERO });
      for (const [accumulator, code] of accumulationsIn(round ?? NONE, params[1])) {
        const start = startOf(accumulator, site, context);
        // An entry of a table was set when the table was made.
        if (!start && accumulator.target.kind !== 'member') continue;
        const empty = emptyOf(accumulator, start ? lastOf(start.node.kids) : ZERO);
        const piece = pieceOf(code, accumulator, empty);
        // A total that shares its loop with other work is shorter as it is.
        if (
          !piece ||
          (accumulator.join === '+' && empty.kind === 'number' && piece.kind === 'sequence')
        )
          continue;
        const isBackwards = accumulator.isReversed && empty.kind !== 'number';
        for (const all of mapped(list, params, piece, accumulator, empty)) {
          const ordered = isBackwards ? backwards(all) : all;
          if (start) yield* collecting(ordered, accumulator, { site, start, setup }, context);
          else yield series([...setup, assign(accumulator.target, ordered)]);
        }
      }
    }
  },
} satisfies Rule<'for' | 'each' | 'while' | 'call'>;

function backwards(all: Node): Node {
  return labelOf(all) === 'join' ? js`${receiverOf(all)}.reverse().join("")` : js`${all}.reverse()`;
}
