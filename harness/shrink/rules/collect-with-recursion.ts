import { accumulatorsIn, collecting, combined, emptyOf, startOf } from '../rewrite/accumulators.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { type Cycle, cyclesOf, recursion } from '../rewrite/cycles.ts';
import { holdsReturn, ZERO } from '../rewrite/flow.ts';
import { isDefinition, mentions } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { givingPieces } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  arrow,
  assign,
  call,
  lastOf,
  NONE,
  type Node,
  series,
  stepsOf,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { collect, isAt, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

/** The variable that a helper for a loop takes: the last that its head sets, or else that it updates. */
function parameterOf({ setup, body, update }: Cycle, target: Node): Node | undefined {
  const own = setup.filter(isDefinition).findLast(({ kids }) => !same(kids[0], target));
  if (own) return own;
  const step = lastOf([...stepsOf(body), ...update]);
  const [variable = NONE] = step.kids;
  const isUpdated = updatedValue(step) && variable.kind === 'name' && !same(variable, target);
  return isUpdated ? assign(variable, variable) : undefined;
}

function* fromLoop(site: Site, context: Context): Iterable<Rewrite> {
  if (holdsReturn(site.node)) return;
  const self = context.fresh(0, 'f');
  for (const cycle of cyclesOf(site.node, context)) {
    for (const accumulator of cycle.split
      ? []
      : accumulatorsIn(series([cycle.body, ...cycle.update]))) {
      const { target } = accumulator;
      const start = startOf(accumulator, site, context);
      const isRead = context.reads(target).some((read) => !isWithin(read, site));
      if (!start || !isRead) continue;
      const parameter = parameterOf(cycle, target);
      const [variables, args] = [parameter?.kids.slice(0, 1) ?? [], parameter?.kids.slice(1) ?? []];
      const code = recursion(self, variables, cycle, ZERO);
      const empty = emptyOf(accumulator, lastOf(start.node.kids));
      const giving = code && givingPieces(code, self, accumulator, empty);
      if (!giving) continue;
      const helper = arrow(parameter ? variables : [context.fresh(2)], giving.body);
      const setup = cycle.setup.filter((step) => step !== parameter);
      const all = call(assign(self, helper), args);
      yield* collecting(all, accumulator, { site, start, setup }, context);
    }
  }
}

/** A helper that is called where it is defined, and adds to a variable from outside. */
function* fromHelper(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
  const [definition, ...args] = site.node.kids;
  if (!isDefinition(definition) || definition.kids[1].kind !== 'arrow') return;
  const [self, helper] = [definition.kids[0], definition.kids[1]];
  for (const accumulator of mentions(helper, self) ? accumulatorsIn(helper.kids[1]) : []) {
    const { target } = accumulator;
    const start = target.kind === 'name' && startOf(accumulator, site, context);
    if (!start || mentions(helper.kids[0], target)) continue;
    const initial = lastOf(start.node.kids);
    const empty = emptyOf(accumulator, initial);
    const giving = givingPieces(helper.kids[1], self, accumulator, empty);
    if (!giving) continue;
    const setup = args.filter((arg) => arg === start.node);
    const others = args.filter((arg) => arg !== start.node);
    const all = call(assign(self, withKid(helper, 1, giving.body)), others);
    const result = giving.results.find((each) => mentions(each, target));
    if (!result) {
      yield* collecting(all, accumulator, { site, start, setup }, context);
      continue;
    }
    const whole = same(initial, empty) ? all : combined(accumulator, initial, all);
    const isReadOnce = collect(result, (each) => same(each, target)).length === 1;
    const code = isReadOnce
      ? substitute(result, target, whole)
      : series([assign(target, whole), result]);
    yield [
      [site, code],
      [start, isStep(start) ? undefined : initial],
    ];
  }
}

export default {
  name: 'collect-with-recursion',
  summary: 'Let a recursion return the list, text or total that a loop or a helper was adding to.',
  examples: [
    ['r=[];for(i=1;i<n;i*=2)r.push(i);c(r)', 'c((f=i=>i<n?[i,...f(i*2)]:[])(1))'],
    ['r="";while(n)r=n%2+r,n>>=1;c(r)', 'c((f=n=>n?f(n>>1)+n%2:"")(n))'],
    ['(f=i=>i<n?f(i+1,r.push(i)):r)(0,r=[])', '(f=i=>i<n?[i,...f(i+1)]:[])(0)'],
    ['(f=i=>i?f(i-1,n%i||t++):t>2)(n,t=0)', '(f=i=>i?(n%i?0:1)+f(i-1):0)(n)>2'],
    ['m=n;for(;n>1;n=g(n))m=Math.min(m,n);c(m)', 'c((f=n=>n>1?Math.min(n,f(g(n))):n)(n))'],
  ],
  reach: 'structural',
  on: ['for', 'while', 'call'],
  apply(site: SiteOf<'for' | 'while' | 'call'>, context: Context): Iterable<Rewrite> {
    return isAt(site, 'call') ? fromHelper(site, context) : fromLoop(site, context);
  },
} satisfies Rule<'for' | 'while' | 'call'>;
