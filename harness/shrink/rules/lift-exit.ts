import { effectOf, holdsJump, holdsReturn } from '../rewrite/flow.ts';
import { negate } from '../rewrite/logic.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { make, NONE, series } from '../syntax/node.ts';
import { applyEdits, isAt, type Site, type SiteOf } from '../syntax/walk.ts';

/** The statement that holds an `if` by way of other `if`s and blocks alone. */
function outermostIf(site: Site): Site {
  let top = site;
  for (let at = site.parent; at && /^(if|block)$/.test(at.node.kind); at = at.parent)
    if (at.node.kind === 'if') top = at;
  return top;
}

export default {
  name: 'lift-exit',
  summary: 'Test for an exit before or after a chain of `if`s, which can then be an expression.',
  examples: [
    [
      'n=>{if(n>9)s=1;else if(n>5)s=2;else return 0;return g(s)}',
      'n=>{if(n<=5)return 0;n>9?s=1:s=2;return g(s)}',
    ],
    ['for(x of a)if(x)d++;else{d--;if(d<0)break}', 'for(x of a){x?d++:d--;if(d<0)break}'],
  ],
  reach: 'structural',
  on: ['exit', 'jump'],
  *apply({ node, parent: guard, index }: SiteOf<'exit' | 'jump'>): Iterable<Rewrite> {
    if (!guard || !isAt(guard, 'if')) return;
    const top = outermostIf(guard);
    const rest = applyEdits(top, [[guard, guard.node.kids[3 - index]]]);
    if (top === guard || holdsReturn(rest) || holdsJump(rest)) return;
    const [test] = guard.node.kids;
    const exit = make('if', '', [index === 1 ? test : negate(test), node, NONE]);
    yield [[top, series([exit, effectOf(rest)])]];
    yield [[top, series([effectOf(rest), exit])]];
  },
} satisfies Rule<'exit' | 'jump'>;
