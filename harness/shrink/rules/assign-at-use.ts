import { evaluate } from '../rewrite/constant.ts';
import { type Context, isStep, isTarget } from '../rewrite/context.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { forEach, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { assign, lastOf, make, NONE, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { applyEdits, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

const NEAREST = 4;

/** `t=!t` in the place where `t` was read before it, with the opposite start. */
function* withToggleAtUse(site: Site, reads: readonly Site[], context: Context): Iterable<Rewrite> {
  const [target = NONE, value = NONE] = site.node.kids;
  const isToggle =
    site.node.op === '^=' || (value.op === '!' && same(value.kids[0] ?? NONE, target));
  const [read, other] = reads;
  const start =
    isToggle &&
    context.writes(target).find(({ parent }) => parent !== site && parent?.node.op === '=')?.parent;
  if (!start || !read || other) return;
  const flipped = assign(target, number(evaluate(lastOf(start.node.kids)) ? 0 : 1));
  // `[value,step][0]` has no use without its step.
  const pair = site.parent?.node.kind === 'array' ? site.parent : undefined;
  const kept =
    pair?.parent && pair.kids[0] && isWithin(read, pair.kids[0]) ? pair.kids[0] : undefined;
  if (pair?.parent && kept)
    yield [
      [start, flipped],
      [pair.parent, applyEdits(kept, [[read, site.node]])],
    ];
  else if (isStep(site))
    yield [
      [start, flipped],
      [site, undefined],
      [read, site.node],
    ];
}

export default {
  name: 'assign-at-use',
  summary: 'Move an assignment or an increment to a place where its variable is read.',
  examples: [
    ['a=b();c(a,a)', 'c(a=b(),a)'],
    ['for(;i<n;i++)c(i)', 'for(;i<n;)c(i++)'],
    ['g=x=>x;c(g(1),g(2))', 'c((g=x=>x)(1),g(2))'],
    ['a+=b;c(a)', 'c(a+b)'],
    ['a=b();a+=c', 'a=b()+c'],
    ['t=0;for(;a;t=!t)c(t)', 't=1;for(;a;)c(t=!t)'],
  ],
  patterns: [
    ['$id=$a;$id=$b', '$id=$subst($b,$id,$a)'],
    ...forEach('+ - * / % |', (operator) => [
      [`$id=$a;$id${operator}=$b`, `$id=$a${operator}$b`],
      [`$id+=$a;$id${operator}=$b`, `$id=$id+$a${operator}$b`],
    ]),
  ],
  reach: 'wide',
  on: ['assign', 'prefix', 'postfix'],
  *apply(site: SiteOf<'assign' | 'prefix' | 'postfix'>, context: Context): Iterable<Rewrite> {
    const { node, parent } = site;
    if (node.kids[0].kind === 'array') return;
    const [target] = node.kids;
    const candidates =
      target.kind === 'name'
        ? context.reads(target)
        : context.sites.filter((each) => same(each.node, target) && !isTarget(each));
    const reads = candidates.filter((read) => !isWithin(read, site));
    const before = reads.filter((read) => read.order < site.order).slice(-2);
    const after = reads.filter((read) => read.order > site.order);
    const near = [...before, ...after.slice(0, NEAREST), ...after.slice(NEAREST).slice(-1)];
    const isSpare =
      parent?.node.kind === 'call' && site.index > 0 && site.index === parent.kids.length - 1;
    const forms =
      node.kind === 'assign'
        ? [node]
        : [make('prefix', node.op, [target]), make('postfix', node.op, [target])];
    const vacated = isStep(site) ? [undefined] : isSpare ? [undefined, target] : [target];
    for (const left of vacated) {
      for (const read of near) {
        for (const form of forms)
          yield [
            [site, left],
            [read, form],
          ];
      }
    }
    yield* withToggleAtUse(site, reads, context);
    const next = after[0];
    if (!next || node.kind !== 'assign' || !isStep(site)) return;
    yield [
      [site, undefined],
      [next, updatedValue(node)],
    ];
  },
} satisfies Rule<'assign' | 'prefix' | 'postfix'>;
