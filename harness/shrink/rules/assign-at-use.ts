import { evaluate, literal } from '../rewrite/constant.ts';
import { type Context, isSpare, isStep, isTarget } from '../rewrite/context.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { forEach, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { lastOf, make, NONE, type Node, number, string, unary, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { applyEdits, type Edit, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

const NEAREST = 4;

/** The value from which an update leads to a given one. */
function valueBefore(update: Node, start: Node): Node | undefined {
  const [first, amount] = [evaluate(start), evaluate(lastOf(update.kids))];
  if (isToggle(update)) return number(first ? 0 : 1);
  if (update.op === '+=' && typeof first === 'string' && typeof amount === 'string')
    return first.endsWith(amount) ? string(first.slice(0, -amount.length)) : undefined;
  if (typeof first !== 'number' || typeof amount !== 'number') return undefined;
  return literal(
    { '+=': first - amount, '-=': first + amount, '*=': first / amount }[update.op as string],
  );
}

function isToggle({ op, kids: [target = NONE, value = NONE] }: Node): boolean {
  return op === '^=' || (value.op === '!' && same(value.kids[0] ?? NONE, target));
}

/** An update in the place where its variable was read before it, which starts a step earlier. */
function* withEarlierStart(
  site: Site,
  reads: readonly Site[],
  context: Context,
): Iterable<Rewrite> {
  const [read, other] = reads;
  if (!read || other) return;
  const start = context
    .writes(read.node)
    .find(({ parent }) => parent !== site && parent?.node.op === '=')?.parent;
  const earlier = start && valueBefore(site.node, lastOf(start.node.kids));
  if (!earlier && !isToggle(site.node)) return;
  const starts: Edit[] = start && earlier ? [[start, withKid(start.node, 1, earlier)]] : [];
  const use: Edit = [read, earlier ? site.node : unary('!', site.node)];
  // `[value,step][0]` has no use without its step.
  const pair = site.parent?.node.kind === 'array' ? site.parent : undefined;
  const kept = pair?.kids[0];
  if (pair?.parent && kept && isWithin(read, kept))
    yield [...starts, [pair.parent, applyEdits(kept, [use])]];
  else if (isSpare(site)) yield [...starts, [site, undefined], use];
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
    ['s="#";for(;a;s+="#")c(s)', 's="";for(;a;)c(s+="#")'],
    ['t+x>n?c():t+=x', '(t+=x)>n?c():t'],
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
    const isLastArgument =
      parent?.node.kind === 'call' && site.index > 0 && site.index === parent.kids.length - 1;
    const forms =
      node.kind === 'assign'
        ? [node]
        : [make('prefix', node.op, [target]), make('postfix', node.op, [target])];
    const vacated = isStep(site) ? [undefined] : isLastArgument ? [undefined, target] : [target];
    for (const left of vacated) {
      for (const read of near) {
        for (const form of forms)
          yield [
            [site, left],
            [read, form],
          ];
      }
    }
    yield* withEarlierStart(site, reads, context);
    // A test may already compute the new value.
    const value = node.op === '=' ? undefined : updatedValue(node);
    const twin = value && before.find(({ parent }) => parent && same(parent.node, value))?.parent;
    if (twin)
      yield [
        [site, isSpare(site) || parent?.node.kind === 'sequence' ? undefined : target],
        [twin, forms[0]],
      ];
    const next = after[0];
    if (!next || node.kind !== 'assign' || !isStep(site)) return;
    yield [
      [site, undefined],
      [next, updatedValue(node)],
    ];
  },
} satisfies Rule<'assign' | 'prefix' | 'postfix'>;
