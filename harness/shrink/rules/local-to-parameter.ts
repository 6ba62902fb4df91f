import { type Context, isStep } from '../rewrite/context.ts';
import { entryOf, isDefinition, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { type Node, withKids } from '../syntax/node.ts';
import { boundNames, isFunction } from '../syntax/scope.ts';
import { enclosing, isWithin, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'local-to-parameter',
  summary: 'Make a local variable a parameter with a default.',
  examples: [
    ['a=>(b=a*2,b*b)', '(a,b=a*2)=>b*b'],
    ['a=>{let b=0;return b}', '(a,b=0)=>b'],
    ['g=a=>(b=a)+g()', 'g=(a,b)=>(b=a)+g()'],
  ],
  reach: 'wide',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const { node, parent } = site;
    if (node.op !== '=' || node.kids[0].kind === 'member' || parent?.node.kind === 'params') return;
    const variables = boundNames(node);
    const isMovable = isStep(site);
    const owner = enclosing(site, isFunction);
    // A helper in front of the solution can become its parameter as well.
    const host = owner ?? (context.root.node.op === '' ? undefined : entryOf(context.root));
    const params = host?.node.kind === 'arrow' ? host.kids[0] : undefined;
    if (!host || !params || isWithin(host, site)) return;
    if (boundNames(params.node).some((each) => variables.includes(each))) return;
    const extended = (parameter: Node): Node =>
      withKids(params.node, [...params.node.kids, parameter]);
    if (isMovable) {
      yield [
        [site, undefined],
        [params, extended(node)],
      ];
    }
    if (!isDefinition(node) || !owner) return;
    // Only a recursion needs a variable for each call.
    if (nameOf(owner)) yield [[params, extended(node.kids[0])]];
    if (isMovable)
      yield [
        [site, undefined],
        [params, extended(node.kids[0])],
      ];
    else if (context.writes(node.kids[0]).length === 1)
      yield [
        [site, node.kids[0]],
        [params, extended(node)],
      ];
  },
} satisfies Rule<'assign'>;
