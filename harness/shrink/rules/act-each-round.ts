import { isStep } from '../rewrite/context.ts';
import { callbackCall } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, isExpression, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { isFunction } from '../syntax/scope.ts';
import { applyEdits, contains, type Site, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'act-each-round',
  summary: 'Act on a total in each round that adds to it, where the last round has the last word.',
  examples: [
    [
      'l.map(a=>(s=a.map(x=>t+=x,t=0)|t)>m&&(m=s,b=a))',
      'l.map(a=>a.map(x=>(s=t+=x)>m&&(m=s,b=a),t=0))',
    ],
    ['r[i]=a.map(x=>t+=x,t=0)&&t;c()', 'a.map(x=>r[i]=t+=x,t=0);c()'],
  ],
  reach: 'structural',
  on: ['binary'],
  *apply(site: SiteOf<'binary'>): Iterable<Rewrite> {
    const [loop, total] = site.node.kids;
    const [params, round] = callbackCall(loop, 'map')?.callback.kids ?? [];
    if (!params || round?.kind !== 'assign' || !same(round.kids[0], total)) return;
    let host: Site = site;
    while (host.parent && !isStep(host) && !isFunction(host.parent.node)) host = host.parent;
    const action = applyEdits(host, [[site, round]]);
    const isActing = contains(action, (node) => node.kind === 'assign' && node !== round);
    if (isActing && isExpression(action))
      yield [[host, withKid(loop, 1, arrow(params.kids, action))]];
  },
} satisfies Rule<'binary'>;
