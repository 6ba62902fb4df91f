import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isSpare } from '../rewrite/context.ts';
import { callsOf, isDefinition, mentions } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import { argumentsFor, recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, assign, lastOf, type Node, number, series } from '../syntax/node.ts';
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

/** A variable that starts at a constant and then goes up or down by one. */
interface Stepper {
  variable: Node;
  start: number;
  step: number;
}

function stepperOf(variable: Node, context: Context): Stepper[] {
  const users = context.writes(variable).flatMap(({ parent }) => parent ?? []);
  const [definition, other] = users.filter(({ node }) => node.op === '=');
  const start = definition && !other ? numberOf(lastOf(definition.node.kids)) : undefined;
  if (!definition || start === undefined) return [];
  const owner = definition.parent?.node.kind === 'params' ? definition.parent.parent : undefined;
  const passed = owner ? argumentsFor(definition, callsOf(owner, context)) : [];
  const values = [...users.filter((each) => each !== definition), ...passed].map(
    ({ node }) => updatedValue(node) ?? node,
  );
  const step = [1, -1].find((by) => values.every((value) => same(value, plus(variable, by))));
  return step && values.length > 0 ? [{ variable, start, step }] : [];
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
    const steppers = context.variables.flatMap((each) => stepperOf(each, context));
    for (const { variable, start, step } of steppers) {
      for (const other of steppers.filter((each) => each.variable !== variable)) {
        const value =
          other.step === step
            ? plus(other.variable, start - other.start)
            : js`${number(start + other.start)}-${other.variable}`;
        const edits = withoutWrites(variable, value, context);
        if (edits) yield [...edits, ...context.reads(variable).map((read): Edit => [read, value])];
      }
    }
  },
} satisfies Rule<'program' | 'arrow'>;
