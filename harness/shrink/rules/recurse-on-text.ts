import { mapOutcomes } from '../rewrite/accumulators.ts';
import type { Context } from '../rewrite/context.ts';
import { callsOf, labelOf } from '../rewrite/functions.ts';
import { recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { concatenation } from '../rewrite/text.ts';
import { NONE, string, withKid } from '../syntax/node.ts';
import { applyEdits, type Edit, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'recurse-on-text',
  summary: 'Let a recursion build a text instead of a list of characters or lines.',
  examples: [
    ['f=n=>n?n%2?[...f(n-1),"a"]:[...f(n/2),"b"]:[]', 'f=n=>n?n%2?f(n-1)+"a":f(n/2)+"b":""'],
    ['c((f=n=>n?[g(n),...f(n-1)]:[])(9).join`-`)', 'c((f=n=>n?g(n)+"-"+f(n-1):"")(9))'],
  ],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const calls = recursiveCalls(site, context);
    if (calls.length === 0 || !calls.some(({ parent }) => parent?.node.kind === 'spread')) return;
    const start = callsOf(site, context).find(
      ({ parent }) => labelOf(parent?.node ?? NONE) === 'join',
    );
    const join = start?.parent?.parent;
    for (const separator of join
      ? [join.node.kids[1] ?? string(',')]
      : [string(''), string('\n')]) {
      const body = mapOutcomes(site.node.kids[1], (outcome) =>
        outcome.kind === 'array'
          ? concatenation(
              outcome.kids.flatMap((item) =>
                item.kind === 'spread' ? item.kids : [item, separator],
              ),
            )
          : outcome,
      );
      const edit: Edit = [site, withKid(site.node, 1, body)];
      yield start && join ? [[join, applyEdits(start, [edit])], edit] : [edit];
    }
  },
} satisfies Rule<'arrow'>;
