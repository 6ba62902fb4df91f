import type { Context } from '../rewrite/context.ts';
import { bare, isDefinition, nameOf, withCalls } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import { recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, assign, call, lastOf } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'merge-helper',
  summary: 'Make a function the recursion that it only defines and starts.',
  examples: [
    ['n=>(g=i=>i<n?i+g(i+1):0)(0)', 'g=(n,i=0)=>i<n?i+g(n,i+1):0'],
    ['n=>(g=i=>i&&i+g(i-1))(n)', 'g=i=>i&&i+g(i-1)'],
    ['f=(n,i=0)=>i<n?i+f(n,i+1):0', 'n=>(f=i=>i<n?i+f(i+1):0)(0)'],
  ],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const [{ kids: own }, body] = site.node.kids;
    const self = nameOf(site);
    const last = lastOf(own);
    if (self && site.parent && isDefinition(last) && recursiveCalls(site, context).length > 0) {
      const helper = arrow(
        [last.kids[0]],
        withCalls(body, self, (args) => call(self, args.slice(own.length - 1))),
      );
      yield [[site.parent, arrow(own.slice(0, -1), js`(${self}=${helper})(${last.kids[1]})`)]];
    }
    if (self || body.kind !== 'call') return;
    const [definition, ...starts] = body.kids;
    if (!isDefinition(definition) || definition.kids[1].kind !== 'arrow') return;
    const [
      helper,
      {
        kids: [{ kids: params }, code],
      },
    ] = [definition.kids[0], definition.kids[1]];
    const locals = params.map((each, index) =>
      starts[index] ? assign(bare(each), starts[index]) : each,
    );
    yield assign(
      helper,
      arrow(
        [...own, ...locals],
        withCalls(code, helper, (args) => call(helper, [...own.map(bare), ...args])),
      ),
    );
    yield definition;
  },
} satisfies Rule<'arrow'>;
