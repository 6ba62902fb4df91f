import { numberOf } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { ZERO } from '../rewrite/flow.ts';
import { callbackCall, labelOf, mentions, methodCall } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { rangeLength, spreadOf } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { array, arrow, NONE, type Node, number, string } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

const LONGEST = 10;

export default {
  name: 'list-range',
  summary: 'Spell out a short range as a list or as digits, instead of counting through `Array`.',
  examples: [
    ['[...Array(3)].map((x,i)=>c(i+1))', '[1,2,3].map(i=>c(i))'],
    ['[...Array(8)].map((x,i)=>c(i))', '[..."01234567"].map(i=>c(i))'],
    ['[...Array(3)].map((x,i)=>c(i*8,i*8+1))', '[0,8,16].map(i=>c(i,i+1))'],
  ],
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const found = callbackCall(site.node, 'map', 'flatMap', 'some', 'every');
    const length = found && numberOf(rangeLength(found.receiver) ?? NONE);
    const index = found?.callback.kids[0].kids[1];
    if (!found || !index || !length || length > LONGEST) return;
    const body = found.callback.kids[1];
    // The largest expression of the index alone, at its first use.
    let use = context.reads(index)[0];
    const valueAt = (code: Node, at: number): number | undefined =>
      numberOf(substitute(code, index, number(at)));
    const uses: Node[] = [];
    for (; use && valueAt(use.node, 1) !== undefined; use = use.parent) uses.push(use.node);
    for (const item of uses) {
      const values = Array.from({ length }, (_, at) => valueAt(item, at) ?? 0);
      const list = array(values.map(number));
      const isOnlyUse = !mentions(substitute(body, item, ZERO), index);
      const lists = values.every((each) => /^\d$/.test(String(each)))
        ? [list, spreadOf(string(values.join('')))]
        : [list];
      const callback = arrow([index], substitute(body, item, index));
      for (const each of isOnlyUse ? lists : [])
        yield methodCall(each, labelOf(site.node), [callback, ...found.extras]);
    }
  },
} satisfies Rule<'call'>;
