import { evaluate } from '../rewrite/constant.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { callsOf, mentions, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { isExpression, type Node, withKid } from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import { applyEdits, type Edit, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

const MOST_LEVELS = 4;

/** The results of a recursion that do not call it again. A `&&` has no place for one. */
function baseCasesOf(site: Site, self: Node): Site[] {
  const { node, kids } = site;
  if (!mentions(node, self)) return [site];
  if (node.kind === 'conditional') return kids.slice(1).flatMap((kid) => baseCasesOf(kid, self));
  return node.kind === 'sequence' ? baseCasesOf(kids.at(-1) as Site, self) : [];
}

/** The code around a call, with the base case's value in the call's place. */
function around(host: Site, call: Site, value: Node, context: Context): Node {
  const variable = nameOf(call);
  if (variable && value.kind === 'name') {
    const reads = context.reads(variable).map((read): Edit => [read, value]);
    return applyEdits(host, [[call.parent as Site, value], ...reads]);
  }
  const user = call.parent as Site;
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
      const helper = applyEdits(definition, [[base, around(host, start, base.node, context)]]);
      const moved: Edit = [host, withKid(start.node, 0, helper)];
      yield isApart ? [moved, [definition, undefined]] : [moved];
    }
  },
} satisfies Rule<'arrow'>;
