import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isSpare } from '../rewrite/context.ts';
import { callsOf, isDefinition, mentions } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import { argumentsFor, recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { offsetAt } from '../rewrite/sums.ts';
import { arrow, assign, NONE, type Node, series } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { applyEdits, type Edit, isAt, type Site, type SiteOf } from '../syntax/walk.ts';

/** The edits that take out every write of a variable, with what a recursion passes to it. */
function withoutWrites(variable: Node, value: Node, context: Context): Edit[] | undefined {
  const edits: Edit[] = [];
  for (const write of context.writes(variable)) {
    const user = write.parent as Site;
    const parameter = user.node.kind === 'params' ? write : user;
    const owner = parameter.parent?.node.kind === 'params' ? parameter.parent.parent : undefined;
    if (owner) {
      const args = argumentsFor(parameter, callsOf(owner, context));
      edits.push(...[parameter, ...args].map((each): Edit => [each, undefined]));
    } else if (updatedValue(user.node)) {
      const left = user.node.op === '=' ? user.node.kids[1] : value;
      edits.push([user, isSpare(user) ? undefined : left]);
    } else {
      return undefined;
    }
  }
  return edits;
}

function isCounter(variable: Node, context: Context): boolean {
  return context
    .mentions(variable)
    .some(
      (each) => offsetAt(each).amount !== 0 || /^(\+\+|--|[+-]=)$/.test(each.parent?.node.op ?? ''),
    );
}

/** A default such as `t=n+1` that is all that `n` is for, as an update of `n` in each call. */
function* withDefaultAsUpdate(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
  const calls = recursiveCalls(site, context);
  const [source, parameter] = site.kids[0]?.kids.slice(-2) ?? [];
  if (!source || !parameter || !isDefinition(parameter.node) || calls.length === 0) return;
  const [variable, initial] = parameter.node.kids;
  if (source.node.kind !== 'name' || !mentions(initial, source.node)) return;
  const update = substitute(initial, source.node, variable);
  const unpassed = argumentsFor(source, calls).map((arg): Edit => [arg, undefined]);
  const plain = argumentsFor(parameter, calls).map(
    (arg): Edit => [arg, same(arg.node, update) ? variable : arg.node],
  );
  const body = applyEdits(site.kids[1] as Site, [...unpassed, ...plain]);
  if (mentions(body, source.node) || body.kind === 'body') return;
  const params = [...site.node.kids[0].kids.slice(0, -2), variable];
  const step = same(update, plus(variable, 1)) ? js`++${variable}` : assign(variable, update);
  yield arrow(params, same(update, variable) ? body : series([step, body]));
}

export default {
  name: 'drop-variable',
  summary: 'Drop a counter that keeps step with another, or a parameter that only starts another.',
  examples: [
    ['k=1;for(i=0;i<n;i++)c(k),k++', 'for(i=0;i<n;i++)c(i+1)'],
    ['f=(n,i=0,j=0)=>g(i,j)&&f(n,i+1,j+1)', 'f=(n,i=0)=>g(i,i)&&f(n,i+1)'],
    ['f=(n,t=n+1)=>g(t)?t:f(n,t+1)', 'f=t=>(++t,g(t)?t:f(t))'],
  ],
  reach: 'wide',
  on: ['program', 'arrow'],
  *apply(site: SiteOf<'program' | 'arrow'>, context: Context): Iterable<Rewrite> {
    if (isAt(site, 'arrow')) {
      yield* withDefaultAsUpdate(site, context);
      return;
    }
    const counters = context.variables.filter((each) => isCounter(each, context));
    for (const variable of counters) {
      const reads = context.reads(variable);
      const last = reads.at(-1) ?? context.writes(variable).at(-1);
      const first = numberOf(
        context.writes(variable).find(({ parent }) => parent?.node.op === '=')?.parent?.node
          .kids[1] ?? NONE,
      );
      for (const other of last && first !== undefined ? context.visibleAt(last) : []) {
        if (same(other, variable) || !counters.includes(other)) continue;
        const start = context.writes(other).find(({ parent }) => parent?.node.op === '=')?.parent
          ?.node.kids[1];
        const value = plus(other, (first ?? 0) - (numberOf(start ?? NONE) ?? 0));
        const edits = withoutWrites(variable, value, context);
        if (edits) yield [...edits, ...reads.map((read): Edit => [read, value])];
      }
    }
  },
} satisfies Rule<'program' | 'arrow'>;
