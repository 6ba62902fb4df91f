import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isStep, isTarget } from '../rewrite/context.ts';
import { asFor, choice, undeclared, ZERO } from '../rewrite/flow.ts';
import { labelOf, mentions, receiverOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { type CountedLoop, countedLoop } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { simplifiedSum } from '../rewrite/sums.ts';
import {
  arrow,
  assign,
  call,
  isExpression,
  lastOf,
  NONE,
  type Node,
  series,
  stepsOf,
  unary,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { type Edit, isWithin, type Site, type SiteOf, transform } from '../syntax/walk.ts';

const MOST_TERMS = 5;

/** How far back from the new term a lookup reaches. */
function distanceOf(node: Node, table: Node, counter: Node): number | undefined {
  if (node.kind === 'call' && labelOf(node) === 'at' && same(receiverOf(node), table))
    return numberOf(unary('-', lastOf(node.kids)));
  if (node.kind !== 'member' || !same(node.kids[0], table)) return undefined;
  const offset = substitute(substitute(node.kids[1], counter, ZERO), js`${table}.length`, ZERO);
  return numberOf(unary('-', offset));
}

/** The terms that a table starts with, the steps that set them, and its other reads outside the loop. */
function beginningOf(
  definition: Site,
  loop: Site,
  context: Context,
): { firsts: Node[]; steps: Site[]; reads: Site[] } {
  const [table = NONE, initial = NONE] = definition.node.kids;
  const firsts = initial.kind === 'array' ? [...initial.kids] : [];
  const steps = [definition];
  const reads: Site[] = [];
  for (const read of context.reads(table).filter((each) => !isWithin(each, loop))) {
    const entry = read.parent as Site;
    const position = (isTarget(entry) ? numberOf(lastOf(entry.node.kids)) : undefined) ?? -1;
    if (entry.parent && Number.isInteger(position) && position >= 0 && position < MOST_TERMS) {
      firsts[position] = lastOf(entry.parent.node.kids);
      steps.push(entry.parent);
    } else {
      reads.push(read);
    }
  }
  return { firsts: Array.from(firsts, (first) => first ?? ZERO), steps, reads };
}

/** A recursion that moves on by some terms, and gives the one that it reaches or lists those on the way. */
function sliding(
  {
    firsts,
    next,
    counted,
  }: { firsts: readonly Node[]; next: Node; counted: CountedLoop | undefined },
  count: Node,
  isListing: boolean,
  context: Context,
): Node {
  const terms = firsts.map((_, nth) => context.fresh(nth));
  const [left, self] = [context.fresh(terms.length), context.fresh(terms.length + 1, 'f')];
  const params = [left, ...terms.map((term, nth) => assign(term, firsts[nth] as Node))];
  const args = [plus(left, -1), ...terms.slice(1), next];
  if (counted && mentions(next, counted.counter)) {
    params.push(assign(counted.counter, counted.start));
    args.push(plus(counted.counter, 1));
  }
  const [oldest, again] = [terms[0] as Node, call(self, args)];
  const body = isListing ? js`${left}?[${oldest},...${again}]:[]` : choice(left, again, oldest);
  return call(assign(self, arrow(params, body)), [count]);
}

export default {
  name: 'slide-window',
  summary: 'Keep the last few terms of a recurrence in parameters, instead of all in a table.',
  examples: [
    [
      't=[0,1];for(i=2;i<=n;i++)t[i]=t[i-1]+t[i-2];c(t[n])',
      'c((f=(d,a=0,b=1)=>d?f(d-1,b,b+a):a)(n))',
    ],
    ['t=[1];while(t.length<n)t.push(t.at(-1)*3);c(t)', 'c((f=(b,a=1)=>b?[a,...f(b-1,a*3)]:[])(n))'],
  ],
  reach: 'structural',
  on: ['for', 'while'],
  *apply(site: SiteOf<'for' | 'while'>, context: Context): Iterable<Rewrite> {
    const counted = countedLoop(site.node);
    const steps = stepsOf(counted?.body ?? lastOf(site.node.kids)).flatMap((step) =>
      stepsOf(undeclared(step)),
    );
    const store = lastOf(steps);
    const [table = NONE] = store.kids[0]?.kids ?? [];
    if ((store.op !== '=' && labelOf(store) !== 'push') || !steps.every(isExpression)) return;
    const definition = context.writes(table)[0]?.parent;
    const end = counted?.end ?? asFor(site.node)?.kids[1].kids[1];
    if (!definition || !end || !isStep(definition)) return;
    const { firsts, steps: starts, reads } = beginningOf(definition, site, context);
    const [read, other] = reads;
    if (!read?.parent || other || firsts.length === 0 || firsts.length > MOST_TERMS) return;
    const next = transform(series([...steps.slice(0, -1), lastOf(store.kids)]), (node) => {
      const distance = distanceOf(node, table, counted?.counter ?? NONE) ?? 0;
      return distance > 0 && distance <= firsts.length
        ? context.fresh(firsts.length - distance)
        : undefined;
    });
    if (mentions(next, table)) return;
    const user = read.parent.node;
    const isLookup = user.kind === 'member' && labelOf(user) === '';
    const count = isLookup
      ? simplifiedSum(substitute(user.kids[1], js`${table}.length`, end))
      : end;
    yield [
      ...starts.map((start): Edit => [start, undefined]),
      [site, series(counted?.setup.filter((step) => !mentions(step, table)) ?? [])],
      [
        isLookup ? read.parent : read,
        sliding({ firsts, next, counted }, count, !isLookup, context),
      ],
    ];
  },
} satisfies Rule<'for' | 'while'>;
