import type { Context } from '../rewrite/context.ts';
import { cyclesOf, recursion } from '../rewrite/cycles.ts';
import {
  holdsReturn,
  isLoop,
  statementsOf,
  toExpression,
  undeclared,
  ZERO,
} from '../rewrite/flow.ts';
import { bare, changes, type Definition, isDefinition, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, assign, call, type Node, type Of, series, stepsOf } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'loop-to-recursion',
  summary: 'Replace a loop with a function that calls itself, its variables as parameters.',
  examples: [
    ['n=>{for(s=0;n;n--)s+=n;return s}', 'f=(n,s=0)=>n?f(n-1,s+n):s'],
    ['a=>{s=0;for(x of a)s+=x;return s}', 'f=([x,...a],s=0)=>x?f(a,s+x):s'],
    ['for(i=0;i<9;i++)c(i)', '(f=i=>i<9?(c(i),f(i+1)):0)(0)'],
  ],
  reach: 'structural',
  on: ['arrow', 'for'],
  *apply(site: SiteOf<'arrow' | 'for'>, context: Context): Iterable<Rewrite> {
    const self = nameOf(site) ?? context.fresh(0, 'f');
    if (site.node.kind === 'for') yield* asHelper(site.node, context.fresh(0, 'f'), context);
    else
      for (const each of asOwnRecursion(site.node, self, context))
        yield nameOf(site) ? each : assign(self, each);
  },
} satisfies Rule<'arrow' | 'for'>;

function* asOwnRecursion(node: Of<'arrow'>, self: Node, context: Context): Iterable<Node> {
  const steps = statementsOf(node).flatMap((step) => stepsOf(undeclared(step)));
  const position = steps.findIndex(isLoop);
  const loop = steps[position];
  const after =
    loop && toExpression(steps.slice(position + 1), { end: ZERO, return: (value) => value });
  if (!after) return;
  for (const cycle of cyclesOf(loop, context)) {
    const before = [...steps.slice(0, position), ...cycle.setup];
    const params = [...node.kids[0].kids];
    const guards: Node[] = [];
    for (const step of before) {
      const isNew = isDefinition(step) && !params.some((each) => same(bare(each), step.kids[0]));
      if (isNew) params.push(...unchained(step));
      else guards.push(step);
    }
    // What the loop never changes goes last, where it need not be passed on.
    const own = node.kids[0].kids.length;
    const isPassed = (each: Node, index: number): boolean =>
      index < own || mentionsWrite(each, [loop, ...cycle.update]);
    const passed = params.slice(0, params.findLastIndex(isPassed) + 1).map(bare);
    const code = recursion(self, passed, cycle, after);
    const guarded = code && toExpression(guards, { end: code, return: (value) => value });
    const { split } = cycle;
    if (guarded)
      yield arrow(
        params.map((each) => (split && same(each, split.list) ? split.pattern : each)),
        guarded,
      );
  }
}

function mentionsWrite(parameter: Node, code: readonly Node[]): boolean {
  const value = parameter.kids[1];
  const isMutable = value?.kind === 'array' || value?.kind === 'object' || value?.kind === 'new';
  return isMutable || code.some((each) => changes(each, bare(parameter)));
}

/** `a=b=0` as `b=0` and `a=b`. */
function unchained(definition: Definition): Node[] {
  const [variable, value] = definition.kids;
  return isDefinition(value)
    ? [...unchained(value), assign(variable, value.kids[0])]
    : [definition];
}

function* asHelper(loop: Node, self: Node, context: Context): Iterable<Node> {
  if (holdsReturn(loop)) return;
  for (const cycle of cyclesOf(loop, context)) {
    const own = cycle.setup.filter(isDefinition).slice(-1);
    const variables = own.map((each) => each.kids[0]);
    const code = recursion(self, variables, cycle, ZERO);
    if (!code) continue;
    const helper = assign(self, arrow(variables.length > 0 ? variables : [context.fresh(1)], code));
    yield series([
      ...cycle.setup.filter((each) => each !== own[0]),
      call(
        helper,
        own.map((each) => each.kids[1]),
      ),
    ]);
  }
}
