import { plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { offsetAt } from '../rewrite/sums.ts';
import { assign, make, type Node } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site } from '../syntax/walk.ts';

const MOST_READS = 8;

export default {
  name: 'update-in-place',
  summary: 'Change a variable once, instead of writing `n-1` or `n/2` at each later use.',
  examples: [
    ['n=>n?g(~-n/26,~-n%26):0', 'n=>n--?g(n/26,n%26):0'],
    ['i=>c(a[i+1],b[i+1],i)', 'i=>c(a[++i],b[i],i-1)'],
    ['n=>c(n%10*2,n%10+1)', 'n=>c((n%=10)*2,n+1)'],
  ],
  reach: 'wide',
  on: ['program'],
  *apply(_: Site, context: Context): Iterable<Rewrite> {
    for (const variable of context.variables) {
      const reads = context.reads(variable);
      if (reads.length < 2 || reads.length > MOST_READS) continue;
      const uses = reads.map(offsetAt);
      for (const [position, { site, amount }] of uses.entries()) {
        const later = uses.slice(position + 1);
        const shifted = (by: number): Edit[] =>
          later.map((use) => [use.site, plus(variable, use.amount - by)]);
        const counting = (kind: 'prefix' | 'postfix', by: number): Node =>
          make(kind, by > 0 ? '++' : '--', [variable]);
        const next = later[0]?.amount ?? 0;
        if (Math.abs(amount) === 1 && later.some((use) => use.amount === amount))
          yield [[site, counting('prefix', amount)], ...shifted(amount)];
        if (amount === 0 && Math.abs(next) === 1)
          yield [[site, counting('postfix', next)], ...shifted(next)];
        const user = (reads[position] as Site).parent as Site;
        const { node } = user;
        if (
          node.kind !== 'binary' ||
          !same(node.kids[0], variable) ||
          !/^([-+*/%^&|]|>>)$/.test(node.op)
        )
          continue;
        const copies = reads
          .slice(position + 1)
          .flatMap(({ parent }): Edit[] =>
            parent && same(parent.node, node) ? [[parent, variable]] : [],
          );
        if (copies.length > 0) yield [[user, assign(variable, node.kids[1], node.op)], ...copies];
      }
    }
  },
} satisfies Rule;
