import { labelOf } from '../rewrite/functions.ts';
import { absorbed } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lastOf, series, withKids } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'pass-update',
  summary:
    'Give a call or a result the new values, branch by branch, instead of assigning them first.',
  examples: [
    ['x=>(n%d?d++:(r.push(d),n/=d),f(n,d,r))', 'x=>n%d?f(n,d+1,r):f(n/d,d,[...r,d])'],
    ['x=>(t=a+b,a=b,b=t,f(a,b))', 'x=>f(b,a+b)'],
    ['x=>([a,b]=[b,a%b],f(a,b))', 'x=>f(b,a%b)'],
    ['f(n,r,r.push(d))', 'f(n,[...r,d])'],
    ['x=>(d>30&&(d=1,m++),[m,d])', 'x=>d>30?[m+1,1]:[m,d]'],
  ],
  reach: 'structural',
  on: ['sequence', 'call'],
  *apply({ node }: SiteOf<'sequence' | 'call'>): Iterable<Rewrite> {
    const last = lastOf(node.kids);
    if (node.kind === 'call') {
      if (node.kids.length > 2 && labelOf(last) === 'push')
        yield absorbed(last, withKids(node, node.kids.slice(0, -1)));
      return;
    }
    if (last.kids.length === 0 || last.kind === 'arrow') return;
    for (let start = 0; start < node.kids.length - 1; start++) {
      yield series([
        ...node.kids.slice(0, start),
        absorbed(series(node.kids.slice(start, -1)), last),
      ]);
    }
  },
} satisfies Rule<'sequence' | 'call'>;
