import { evaluate, plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { ZERO } from '../rewrite/flow.ts';
import { isDefinition } from '../rewrite/functions.ts';
import { mirrored } from '../rewrite/logic.ts';
import { oppositeUpdate } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { assign, binary, NONE, type Node, withKid } from '../syntax/node.ts';
import { type Edit, isAt, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'move-into-start',
  summary: 'Start a total at what is added to it or compared with it in the end.',
  examples: [
    ['t=0;for(x of a)t+=x;c(t+k)', 't=k;for(x of a)t+=x;c(t)'],
    ['t="";for(x of a)t+=x;c("#"+t)', 't="#";for(x of a)t+=x;c(t)'],
    ['t=1;for(x of a)t*=x;c(k*t)', 't=k;for(x of a)t*=x;c(t)'],
    ['a.map(x=>t+=x,t=0)&&t==n', 'a.map(x=>t-=x,t=n)&&t==0'],
  ],
  reach: 'structural',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const [total, initial] = site.node.kids;
    const start = isDefinition(site.node) ? evaluate(initial) : undefined;
    const [read, second] = start === undefined ? [] : context.reads(total);
    const user = read?.parent;
    if (!read || second || !user || !isAt(user, 'binary')) return;
    const updates = context
      .writes(total)
      .flatMap(({ parent }) => (parent && parent !== site ? parent : []));
    const other = user.node.kids[1 - read.index] ?? NONE;
    const { op } = user.node;
    if (updates.length === 0 || updates.some(({ node }) => node.op === '=')) return;
    const starting = (value: Node): Edit => [site, assign(total, value)];
    if (op === '+' || op === '*' || op === '^' || (op === '-' && read.index === 0)) {
      const isNeutral = op !== '-' && (op === '*' ? start === 1 : !start);
      yield [starting(isNeutral ? other : withKid(user.node, read.index, initial)), [user, total]];
    }
    if (!/^([-<>]|[<>=!]==?)$/.test(op) || !updates.every(({ node }) => oppositeUpdate(node)))
      return;
    const reversed = updates.map((each): Edit => [each, oppositeUpdate(each.node)]);
    const test = op === '-' ? total : binary(read.index === 0 ? mirrored(op) : op, total, ZERO);
    yield [starting(plus(other, -Number(start))), [user, test], ...reversed];
  },
} satisfies Rule<'assign'>;
