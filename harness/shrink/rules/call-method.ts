import type { Context } from '../rewrite/context.ts';
import { isDefinition, labelOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { call, member, type Node } from '../syntax/node.ts';
import { type Edit, isAt, type Site, type SiteOf } from '../syntax/walk.ts';

/** The key under which a variable was taken from an object, at the site that binds it. */
function keyAt({ parent }: Site): Node | undefined {
  if (!parent) return undefined;
  const { node } = parent;
  if (node.kind === 'property') return node.kids[0];
  return isDefinition(node) && node.kids[1].kind === 'member' ? node.kids[1].kids[1] : undefined;
}

export default {
  name: 'call-method',
  summary: 'Call a method on its object instead of keeping it in a variable and using `call`.',
  examples: [
    ['m=p.slice;c(m.call(a,1),m.call(b))', 'c(a.slice(1),b.slice())'],
    ['({push:m}=p);m.call(a,1)', '({}=p);a.push(1)'],
  ],
  reach: 'wide',
  on: ['name'],
  *apply(site: SiteOf<'name'>, context: Context): Iterable<Rewrite> {
    const key = context.writes(site.node)[0] === site && keyAt(site);
    if (!key) return;
    const reads = context.reads(site.node);
    const calls = reads.flatMap(({ parent }): Edit[] => {
      const user = parent?.parent;
      if (!user || !isAt(user, 'call') || labelOf(user.node) !== 'call') return [];
      const [callee, object, ...rest] = user.node.kids;
      return callee === parent.node && object ? [[user, call(member(object, key), rest)]] : [];
    });
    if (calls.length === 0) return;
    // Of calls inside each other, only the outer one changes in this step.
    if (calls.length === reads.length) yield [[site.parent as Site, undefined], ...calls];
    yield calls;
  },
} satisfies Rule<'name'>;
