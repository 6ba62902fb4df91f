import { plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { ZERO } from '../rewrite/flow.ts';
import { labelOf } from '../rewrite/functions.ts';
import { negate } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import { argumentsFor, type Counter, countersOf, recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { withVariableAs } from '../rewrite/sums.ts';
import { assign, binary, NONE, type Node, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

/** The edits that count a limit down in place of comparing a counter with it. */
function* countingDown(
  counter: Counter,
  limit: Site,
  test: Site,
  calls: readonly Site[],
  context: Context,
): Iterable<Edit[]> {
  const { parameter, variable, start, passed } = counter;
  const dropped = [parameter, ...passed].map((each): Edit => [each, undefined]);
  const isReversed =
    /^>/.test(test.node.op) === same(test.node.kids[0] ?? NONE, variable) &&
    /[<>]/.test(test.node.op);
  const testing = (goesOn: Node): Edit => [test, isReversed ? negate(goesOn) : goesOn];
  const others = context.reads(variable).map((read): Edit => [read, limit.node]);
  const lowered = argumentsFor(limit, calls).map((each): Edit => [each, plus(limit.node, -1)]);
  for (const goesOn of [limit.node, js`${limit.node}>1`])
    yield [...dropped, testing(goesOn), ...lowered, ...others];
  for (const goesOn of [js`${limit.node}--`, js`--${limit.node}`])
    yield [...dropped, testing(goesOn), ...others];
  // The counter itself may run down from the limit.
  const unchanged = passed.map((each): Edit => [each, variable]);
  for (const goesOn of [js`${variable}--`, js`--${variable}`, js`--${variable}>1`])
    yield [[parameter, assign(variable, limit.node)], testing(goesOn), ...unchanged];
  // Or it stays, and the limit stands for the distance between them.
  const distances = context.reads(limit.node).flatMap((read): Edit[] => {
    let sum = read;
    while (sum.parent?.node.op === '+' || sum.parent?.node.op === '-') sum = sum.parent;
    const original = plus(binary('+', limit.node, variable), 1 - start);
    return sum === read ? [] : [[sum, withVariableAs(sum.node, limit.node, original)]];
  });
  yield [testing(js`${limit.node}--`), ...distances];
}

/** The edits that use up a list or a number in place of moving a counter through it. */
function* usingUp(
  counter: Counter,
  limit: Site,
  uses: readonly Site[],
  calls: readonly Site[],
  context: Context,
): Iterable<Edit[]> {
  const { parameter, variable, start, passed } = counter;
  const dropped = [parameter, ...passed].map((each): Edit => [each, undefined]);
  const [list, first] = [limit.node, context.fresh()];
  const each = (sites: readonly Site[], node: Node): Edit[] => sites.map((site) => [site, node]);
  const elements = uses.filter(({ node }) => node.kind === 'member');
  if (elements.length > 0)
    yield [...dropped, [limit, js`[${first},...${list}]`], ...each(elements, first)];
  const next = passed[0]?.node;
  if (next?.kind !== 'binary' || !same(next.kids[0], variable)) return;
  const stride = next.kids[1];
  const slices = context
    .reads(list)
    .flatMap(({ parent }) =>
      parent?.parent && labelOf(parent.node) === 'slice' ? [parent.parent] : [],
    );
  const tests = uses.filter(({ node }) => node.kind !== 'binary' || node.op !== '/');
  if (next.op === '+' && slices.length > 0) {
    const zeroed = each(context.reads(variable), ZERO);
    yield [...dropped, ...each(slices, js`${list}.splice(0,${stride})`), ...zeroed];
    const rests = each(argumentsFor(limit, calls), js`${list}.slice(${stride})`);
    yield [...dropped, ...each(slices, js`${list}.slice(0,${stride})`), ...rests, ...zeroed];
  }
  if (next.op === '+' && slices.length + elements.length > 0) {
    const rests = each(argumentsFor(limit, calls), js`${list}.slice(${stride})`);
    const zeroed = context.reads(variable).map((read): Edit => {
      const sum = read.parent?.node.op === '+' ? read.parent : read;
      return [sum, withVariableAs(sum.node, variable, number(start))];
    });
    yield [...dropped, ...rests, ...zeroed];
  }
  const quotients = uses.filter(({ node }) => node.op === '/');
  if (next.op !== '*' || quotients.length === 0) return;
  const divided = each(argumentsFor(limit, calls), js`${list}/${stride}|0`);
  yield [
    ...dropped,
    ...each(quotients, start === 1 ? list : js`${list}/${number(start)}`),
    ...divided,
    ...each(tests, list),
  ];
}

export default {
  name: 'recount-recursion',
  summary: 'Let a recursion count down, or use up its list or its number, instead of counting up.',
  examples: [
    ['f=(n,s=1,i=0)=>i<n?f(n,s*2,i+1):s', 'f=(n,s=1)=>n?f(n-1,s*2):s'],
    ['f=(n,i=1)=>i<n?g(i)+f(n,i+1):0', 'f=(n,i=n)=>--i?g(i)+f(n,i):0'],
    ['f=(n,i=0)=>i<n?g(n-i,i)+f(n,i+1):0', 'f=(n,i=0)=>n--?g(n+1,i)+f(n,i+1):0'],
    ['f=(s,i=0)=>s[i]?g(s[i])+f(s,i+1):0', 'f=([a,...s])=>a?g(a)+f(s):0'],
    ['f=(s,i=0)=>s[i]?[s.slice(i,i+2),f(s,i+2)]:0', 'f=s=>s[0]?[s.splice(0,2),f(s)]:0'],
    ['f=(n,p=1)=>p<n?g(n/p)+f(n,p*3):0', 'f=n=>n?g(n)+f(n/3|0):0'],
    ['f=(s,i=0)=>g(s[i],s[i+k])&&f(s,i+1)', 'f=s=>g(s[0],s[k])&&f(s.slice(1))'],
  ],
  patterns: [['$id.length<$id2', '$id2--']],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const calls = recursiveCalls(site, context);
    for (const counter of countersOf(site, calls)) {
      const users = context.reads(counter.variable).flatMap(({ parent }) => parent ?? []);
      for (const limit of site.kids[0]?.kids.filter(({ node }) => node.kind === 'name') ?? []) {
        const uses = users.filter(({ node }) => node.kids.some((kid) => same(kid, limit.node)));
        yield* usingUp(counter, limit, uses, calls, context);
        const test = uses.find(({ node }) => /^[<>^-]=?$/.test(node.op));
        if (test) yield* countingDown(counter, limit, test, calls, context);
      }
    }
  },
} satisfies Rule<'arrow'>;
