import { plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { callbackCall, labelOf, mentions, methodCall } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { linearIn, simplifiedSum, sumAround, withVariableAs } from '../rewrite/sums.ts';
import { arrow, assign, binary, make, NONE, type Node, unary } from '../syntax/node.ts';
import { applyEdits, type Edit, isWithin, type SiteOf } from '../syntax/walk.ts';

const METHODS = ['map', 'flatMap', 'filter', 'some', 'every', 'find', 'findIndex'];

export default {
  name: 'count-in-callback',
  summary: "Count with `++` or `--` instead of computing from a callback's index.",
  examples: [
    ['a.map((x,i)=>x*i)', 'a.map(x=>x*i++,i=0)'],
    ['a.map((x,i)=>b[(i+k)%n]=x)', 'a.map(x=>b[k++%n]=x)'],
    ['a.map((x,i)=>x*10**(a.length+~i))', 'a.map(x=>x*10**--i,i=a.length)'],
    ['a.map((x,i)=>g(i,i+n))', 'a.map((x,i)=>g(i,n++))'],
    ['a.map((x,i)=>g(i+1,i+1))', 'a.map(x=>g(++i,i),i=0)'],
  ],
  reach: 'wide',
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const found = callbackCall(site.node, ...METHODS);
    const [item = NONE, index, list] = found?.callback.kids[0].kids ?? [];
    const body = site.kids[1]?.kids[1];
    if (!found || !body || index?.kind !== 'name' || list) return;
    const sums = context.reads(index).flatMap((read) => {
      const around = sumAround(read);
      const sum = mentions(around.node, item) ? read : around;
      const line = isWithin(read, body) && linearIn(sum.node, index);
      return line ? [{ sum, ...line }] : [];
    });
    const rewritten = (edits: Edit[], params: Node[], ...starts: Node[]): Node =>
      methodCall(found.receiver, labelOf(site.node), [
        arrow(params, applyEdits(body, edits)),
        ...found.extras,
        ...starts,
      ]);
    for (const [position, { sum, base, sign }] of sums.entries()) {
      const isAtEnd = position === 0 || position === sums.length - 1;
      for (const kind of ['prefix', 'postfix'] as const) {
        const start = kind === 'prefix' ? simplifiedSum(plus(base, -sign)) : base;
        const counting = (counter: Node): Node => make(kind, sign > 0 ? '++' : '--', [counter]);
        if (start.kind === 'name')
          yield rewritten([[sum, counting(start)]], sums.length > 1 ? [item, index] : [item]);
        if (!isAtEnd) continue;
        const edits = sums.map((other, at): Edit => {
          // The index, from the counter as it stands before or after this round's count.
          const distance = binary('-', index, plus(start, at > position ? sign : 0));
          const value = withVariableAs(
            js`${other.sum.node}+0`,
            index,
            sign > 0 ? distance : unary('-', distance),
          );
          return [other.sum, at === position ? counting(index) : value];
        });
        yield rewritten(edits, [item], assign(index, start));
      }
    }
  },
} satisfies Rule<'call'>;
