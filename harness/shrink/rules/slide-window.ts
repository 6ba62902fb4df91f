import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isStep, isTarget } from '../rewrite/context.ts';
import { asFor, choice, undeclared, ZERO } from '../rewrite/flow.ts';
import { labelOf, mentions, receiverOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { countedLoop } from '../rewrite/loops.ts';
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
    const initial = lastOf(definition.node.kids);
    const firsts = initial.kind === 'array' ? [...initial.kids] : [];
    const edits: Edit[] = [
      [definition, undefined],
      [site, series(counted?.setup.filter((step) => !mentions(step, table)) ?? [])],
    ];
    const reads: Site[] = [];
    for (const read of context.reads(table).filter((each) => !isWithin(each, site))) {
      const entry = read.parent as Site;
      const position = isTarget(entry) ? numberOf(lastOf(entry.node.kids)) : undefined;
      if (position === undefined || !Number.isInteger(position) || position > MOST_TERMS)
        reads.push(read);
      else {
        firsts[position] = lastOf((entry.parent as Site).node.kids);
        edits.push([entry.parent as Site, undefined]);
      }
    }
    const [read, other] = reads;
    if (!read || other || firsts.length === 0 || firsts.length > MOST_TERMS) return;
    const terms = Array.from(firsts, (_, nth) => context.fresh(nth));
    const counter = counted?.counter ?? NONE;
    const next = transform(series([...steps.slice(0, -1), lastOf(store.kids)]), (node) => {
      const distance = distanceOf(node, table, counter);
      return distance ? terms[terms.length - distance] : undefined;
    });
    if (mentions(next, table)) return;
    const [self, left, oldest] = [
      context.fresh(terms.length + 1, 'f'),
      context.fresh(terms.length),
      terms[0] as Node,
    ];
    const counting = counted && mentions(next, counter) ? [counted] : [];
    const params = [
      left,
      ...terms.map((term, nth) => assign(term, firsts[nth] ?? ZERO)),
      ...counting.map(({ start }) => assign(counter, start)),
    ];
    const again = call(self, [
      plus(left, -1),
      ...terms.slice(1),
      next,
      ...counting.map(() => plus(counter, 1)),
    ]);
    const running = (code: Node, count: Node): Node =>
      call(assign(self, arrow(params, code)), [count]);
    const user = read.parent as Site;
    const isMember = user.node.kind === 'member';
    const index =
      isMember && labelOf(user.node) === ''
        ? substitute(lastOf(user.node.kids), js`${table}.length`, end)
        : undefined;
    if (index) yield [...edits, [user, running(choice(left, again, oldest), simplifiedSum(index))]];
    else yield [...edits, [read, running(js`${left}?[${oldest},...${again}]:[]`, end)]];
  },
} satisfies Rule<'for' | 'while'>;
