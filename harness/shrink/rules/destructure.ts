import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isStep, isTarget, isTest } from '../rewrite/context.ts';
import { labelOf } from '../rewrite/functions.ts';
import { measured } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { array, lastOf, member, NONE, type Node, number, spread } from '../syntax/node.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

/** What a use of a list takes from it: the element at an index, or all from an index on. */
function partOf({
  parent,
  index,
}: Site): { site: Site; position: number; isTail: boolean } | undefined {
  if (parent?.node.kind !== 'member' || index !== 0) return undefined;
  const key = parent.node.kids[1];
  if (key.kind === 'number') return { site: parent, position: key.value, isTail: false };
  const user = parent.parent;
  const start =
    user?.node.kind === 'call' && user.kids.length === 2
      ? numberOf(lastOf(user.node.kids))
      : undefined;
  return user && labelOf(parent.node) === 'slice' && start
    ? { site: user, position: start, isTail: true }
    : undefined;
}

/** A list as its head and its tail, where the tail keeps the name and the head stands for a test of it. */
function withHeadApart(site: Site, reads: readonly Site[], head: Node): Edit[] {
  const tail = site.node;
  const uses = reads.map((read): Edit => {
    const part = partOf(read);
    if (!part) {
      const { parent } = read;
      if (parent && measured(parent.node))
        return [parent, isTest(parent) ? head : plus(parent.node, 1)];
      return [read, isTest(read) ? head : js`${head}+${tail}`];
    }
    const position = number(part.position - 1);
    if (part.isTail)
      return [part.site, part.position === 1 ? tail : js`${tail}.slice(${position})`];
    return [part.site, part.position === 0 ? head : member(tail, position)];
  });
  return [[site, array([head, spread(tail)])], ...uses];
}

export default {
  name: 'destructure',
  summary: 'Take a list or a string apart where it is received.',
  examples: [
    ['x=>x[0]+x[1]', '([a,b])=>a+b'],
    ['x=>x[0]+g(x.slice(1))', '([a,...b])=>a+g(b)'],
    ['x=>g([...x])', '([...x])=>g(x)'],
    ['x=y[0]', '[x]=y'],
    ['x=>([a,b]=x,a+b)', '([a,b])=>a+b'],
    ['x=>x?x[0]+x[1]+g(x.slice(1)):0', '([a,...x])=>a?a+x[0]+g(x):0'],
  ],
  patterns: [
    ['$id=>([$id2,...$id]=$id,$a)', '([$id2,...$id])=>$a'],
    ['$id=$a[0]', '[$id]=$a'],
    ['$id=$a[1]', '[,$id]=$a'],
    ['$id=[...$a]', '[...$id]=$a'],
    ['$id1=$a;$id2=$b', '[$id1,$id2]=[$a,$b]'],
    ['$id=$a;$a=$b;$b=$id', '[$a,$b]=[$b,$a]'],
    ['$id=$a;$b=$c;$d=$id', '[$b,$d]=[$c,$a]', '$b=[$c,$d=$a][0]'],
    ['[$a,$b]=[$c,$d]', '$a=$c,$b=$d', '$b=$d,$a=$c', '$new=$c,$b=$d,$a=$new'],
    ['[$a,$b]=[$b,$a+$b]', '$b=$a+($a=$b)', '$b+=$a,$a=$b-$a'],
    ['[$a,$b]=[$b,$a%$b]', '$b=$a%($a=$b)'],
  ],
  reach: 'wide',
  on: ['name'],
  *apply(site: SiteOf<'name'>, context: Context): Iterable<Rewrite> {
    const variable = site.node;
    if (!isTarget(site) || context.writes(variable).length > 1) return;
    const reads = context.reads(variable);
    const taking = reads.length === 1 ? reads[0]?.parent : undefined;
    if (
      taking?.node.op === '=' &&
      taking.node.kids[0].kind === 'array' &&
      site.parent?.node.op !== '='
    )
      yield [
        [site, taking.node.kids[0]],
        [taking, isStep(taking) ? undefined : number(1)],
      ];
    const copies = reads.flatMap(({ parent }) =>
      parent?.node.kind === 'spread' &&
      parent.parent?.node.kind === 'array' &&
      parent.parent.kids.length === 1
        ? [parent.parent]
        : [],
    );
    if (copies[0]) yield [[site, copies[0].node], ...copies.map((copy): Edit => [copy, variable])];
    const parts = reads.flatMap((read) => partOf(read) ?? []);
    if (parts.some(({ isTail, position }) => isTail && position === 1))
      yield withHeadApart(site, reads, context.fresh());
    const isSmall = parts.every(
      ({ position }) => Number.isInteger(position) && position >= 0 && position < 8,
    );
    if (parts.length === 0 || parts.length < reads.length || !isSmall) return;
    const elements: (Node | undefined)[] = [];
    for (const { position, isTail } of parts) {
      elements[position] = isTail ? spread(context.fresh(position)) : context.fresh(position);
    }
    const pattern = array(Array.from(elements, (element) => element ?? NONE));
    yield [
      [site, pattern],
      ...parts.map((part): Edit => [part.site, context.fresh(part.position)]),
    ];
  },
} satisfies Rule<'name'>;
