import { type Context, isStep } from '../rewrite/context.ts';
import { applied, isDefinition } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { bindingsOf } from '../rewrite/tables.ts';
import { member, type Node } from '../syntax/node.ts';
import { applyEdits, type Edit, isWithin, mapKids, type SiteOf } from '../syntax/walk.ts';

/** `({a:x}=o)` or `[x]=o` taken out, and `o.a` or `o[0]` written for each `x`. */
function* withFieldsInlined(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
  const [target, source] = site.node.kids;
  const fields = source.kind === 'array' ? undefined : bindingsOf(target);
  const reads = fields?.flatMap(([key, variable]) =>
    context.reads(variable).map((read): Edit => [read, member(source, key)]),
  );
  if (reads && isStep(site)) yield [[site, undefined], ...reads];
}

export default {
  name: 'inline-variable',
  summary: 'Write the value of a variable, or the body of a helper, where it is used.',
  examples: [
    ['a=b+1;c(a)', 'c(b+1)'],
    ['g=x=>x*2;c(g(a)+g(b))', 'c(a*2+b*2)'],
    ['c(a=9,a)', 'c(9,9)'],
    ['c(b,a=[1,2])', 'c(b)'],
    ['({a:x,b:y}=o);c(x,y)', 'c(o.a,o.b)'],
    ['[,x]=o;c(x)', 'c(o[1])'],
  ],
  reach: 'structural',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    yield* withFieldsInlined(site, context);
    if (!isDefinition(site.node)) return;
    const [variable, value] = site.node.kids;
    const reads = context.reads(variable);
    if (reads.length === 0 && site.parent?.node.kind === 'call' && site.index > 0)
      yield [[site, undefined]];
    const isOnlyWrite = context.writes(variable).length === 1;
    if (!isOnlyWrite || reads.some((read) => isWithin(read, site))) return;
    const withoutName = applyEdits(context.root, [
      [site, isStep(site) ? undefined : value],
      ...reads.map((read): Edit => [read, value]),
    ]);
    yield [[context.root, withoutName]];
    if (value.kind !== 'arrow' || value.kids[1].kind === 'body') return;
    for (const copying of [true, false]) {
      const expand = (node: Node): Node => {
        const inner = mapKids(node, expand);
        if (inner.kind !== 'call' || inner.kids[0] !== value) return inner;
        return applied(value, inner.kids.slice(1), copying) ?? inner;
      };
      yield [[context.root, expand(withoutName)]];
    }
  },
} satisfies Rule<'assign'>;
