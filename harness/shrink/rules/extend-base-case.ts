import { evaluate } from '../rewrite/constant.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { choice } from '../rewrite/flow.ts';
import { callsOf, mentions, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { isExpression, type Node, number, series, withKids } from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import { applyEdits, type Edit, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

const MOST_LEVELS = 4;

/** A result of a recursion that does not call it again, and how to put another there. */
interface BaseCase {
  value: Node;
  replaced(by: Node): Edit;
}

function baseCasesOf(site: Site, self: Node): BaseCase[] {
  const { node, kids } = site;
  if (!mentions(node, self)) return [{ value: node, replaced: (by) => [site, by] }];
  if (node.kind === 'conditional') return kids.slice(1).flatMap((kid) => baseCasesOf(kid, self));
  if (node.kind === 'sequence') return baseCasesOf(kids.at(-1) as Site, self);
  if (node.op !== '&&' && node.op !== '||') return [];
  const [test, again] = node.kids;
  const replaced = (by: Node): Edit => [
    site,
    node.op === '&&' ? choice(test, again, by) : choice(test, by, again),
  ];
  return [{ value: number(node.op === '&&' ? 0 : 1), replaced }];
}

/** The code around a call, with the base case's value in the call's place. */
function around(host: Site, call: Site, value: Node, context: Context): Node {
  const variable = nameOf(call);
  if (variable && value.kind === 'name') {
    const reads = context.reads(variable).map((read): Edit => [read, value]);
    return applyEdits(host, [[call.parent as Site, value], ...reads]);
  }
  const user = call.parent as Site;
  if (user.node.kind === 'sequence' && user === host)
    return series(user.node.kids.slice(call.index + 1));
  const isNothing = user.node.op === '+' && user.kids.length === 2 && !(evaluate(value) ?? 1);
  return applyEdits(host, [isNothing ? [user, user.node.kids[1 - call.index]] : [call, value]]);
}

export default {
  name: 'extend-base-case',
  summary: 'Let the base case of a recursion do what was done with its result.',
  examples: [
    ['(f=i=>i?i+f(i-1):"")(n)+"!"', '(f=i=>i?i+f(i-1):"!")(n)'],
    ['g=(a,b)=>b?g(b,a%b):a;x=n=>n/g(n,6)', 'x=n=>(g=(a,b)=>b?g(b,a%b):n/a)(n,6)'],
    ['x=n=>(d=(g=a=>n%a?g(a+1):a)(2))*d', 'x=n=>(g=a=>n%a?g(a+1):a*a)(2)'],
    ['x=n=>(t=0,(g=a=>a&&g(a-1,t+=a))(n),t)', 'x=n=>(g=a=>a?g(a-1,t+=a):t)(n,t=0)'],
  ],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const [self, definition] = [nameOf(site), site.parent as Site];
    const calls = self ? callsOf(site, context) : [];
    const [start, second] = calls.filter((each) => !isWithin(each, site));
    if (!self || !start || second || calls.length < 2) return;
    const [base, other] = baseCasesOf(site.kids[1] as Site, self);
    const isApart = !isWithin(definition, start);
    if (!base || other || (isApart && !isStep(definition))) return;
    let host = start.parent;
    for (let level = 0; host && level < MOST_LEVELS; level++, host = host.parent) {
      if (
        !isExpression(host.node) ||
        isFunction(host.node) ||
        (isApart && isWithin(definition, host))
      )
        return;
      const helper = applyEdits(definition, [
        base.replaced(around(host, start, base.value, context)),
      ]);
      const isLast = host.node.kind === 'sequence' && isWithin(start, host.kids.at(-1) as Site);
      if (host.node.kind === 'sequence' && (isLast || host !== start.parent)) return;
      const earlier = host.node.kind === 'sequence' ? host.node.kids.slice(0, start.index) : [];
      const moved: Edit = [
        host,
        withKids(start.node, [helper, ...start.node.kids.slice(1), ...earlier]),
      ];
      yield isApart ? [moved, [definition, undefined]] : [moved];
    }
  },
} satisfies Rule<'arrow'>;
