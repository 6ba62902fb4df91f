import { evaluate } from '../rewrite/constant.ts';
import { type Context, isSpare, isValue } from '../rewrite/context.ts';
import { isDefinition } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { type Node, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { isWithin, type SiteOf } from '../syntax/walk.ts';

/** Whether one initial value may serve for another, as `[]` does for 0 and "". */
function isBlank(node: Node): boolean {
  const value = node.kind === 'array' && node.kids.length === 0 ? '' : evaluate(node);
  return value === '' || value === 0 || value === false;
}

function innermostValue(node: Node): Node {
  return isDefinition(node) ? innermostValue(node.kids[1]) : node;
}

export default {
  name: 'chain-assignments',
  summary: 'Initialise a variable where its value already stands, as in `a=b=0`.',
  examples: [
    ['a=0;b=0', 'b=a=0'],
    ['a=0;b=""', 'b=a=""'],
    ['a=1;c(1)', 'c(a=1)'],
    ['a.map(x=>o[x]^=1,o={})', 'a.map(o=x=>o[x]^=1)'],
  ],
  reach: 'wide',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const { node } = site;
    if (!isDefinition(node) || !isSpare(site)) return;
    const value = innermostValue(node);
    if (value.kids.length > 1) return;
    const rebased = (base: Node, each: Node): Node =>
      isDefinition(each) ? withKid(each, 1, rebased(base, each.kids[1])) : base;
    for (const other of context.sites) {
      const isAssigned = other.index === 1 && other.parent?.node.kind === 'assign';
      const serves =
        same(other.node, value) || (isAssigned && isBlank(value) && isBlank(other.node));
      // A function is an object, and is NaN as a number.
      const isCallback =
        other.node.kind === 'arrow' && other.parent?.node.kind === 'call' && other.index > 0;
      if (!(serves || isCallback) || isWithin(other, site) || !isValue(other)) continue;
      yield [
        [site, undefined],
        [other, rebased(other.node, node)],
      ];
    }
  },
} satisfies Rule<'assign'>;
