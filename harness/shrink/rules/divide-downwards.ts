import type { Context } from '../rewrite/context.ts';
import { asFor } from '../rewrite/flow.ts';
import { changes } from '../rewrite/functions.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lastOf, NONE, series, stepsOf } from '../syntax/node.ts';
import { collect, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'divide-downwards',
  summary: 'Look for a divisor from the top, where 1 ends the search and no bound is needed.',
  examples: [
    ['for(d=2;d*d<=n;d++)if(n%d==0){c();break}', 'for(d=n;n%--d;);if(d>1)c()'],
    ['for(d=2;d<n;d++)n%d||(p=0)', 'if((f=d=>n%--d?f(d):d>1)(n))p=0'],
  ],
  reach: 'structural',
  on: ['for', 'while'],
  *apply(site: SiteOf<'for' | 'while'>, context: Context): Iterable<Rewrite> {
    const [guard = NONE, other] = stepsOf(lastOf(site.node.kids)).filter(
      (step) => !updatedValue(step),
    );
    const [test = NONE, yes = NONE, no = yes] = guard.kids;
    const [remainder] = collect(test, ({ kind, op }) => kind === 'binary' && op === '%');
    const [whole = NONE, divisor = NONE] = remainder?.kids ?? [];
    if (
      other ||
      divisor.kind !== 'name' ||
      !changes(site.node, divisor) ||
      changes(site.node, whole)
    )
      return;
    const found = guard.kind === 'conditional' && test === remainder ? no : yes;
    const action = series(stepsOf(found).filter((step) => step.op !== 'break'));
    const setup = stepsOf(asFor(site.node)?.kids[0] ?? NONE).filter(
      (step) => !changes(step, divisor),
    );
    const self = context.fresh(0, 'f');
    // The second test also takes 1 for a composite.
    for (const isComposite of [js`${divisor}>1`, js`${divisor}-1`]) {
      const search = js`(${self}=${divisor}=>${whole}%--${divisor}?${self}(${divisor}):${isComposite})(${whole})`;
      yield series([
        ...setup,
        js`for(${divisor}=${whole};${whole}%--${divisor};);if(${isComposite})${action}`,
      ]);
      yield series([...setup, js`if(${search})${action}`]);
    }
  },
} satisfies Rule<'for' | 'while'>;
