import { type Context, isPropertyName, isStep, isTarget } from '../rewrite/context.ts';
import { joinedBefore } from '../rewrite/flow.ts';
import { receiverOf, withReceiver } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { type Node, series, withKids } from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import {
  applyEdits,
  type Edit,
  enclosing,
  isWithin,
  type Site,
  type SiteOf,
} from '../syntax/walk.ts';

/** The places that evaluate an expression and ignore it, each with the edit that fills it. */
function* slots(host: Site, step: Node): Iterable<Edit> {
  const { node } = host;
  if (node.kind === 'call' || node.kind === 'new') {
    yield [host, withKids(node, [...node.kids, step])];
  } else if (node.kind === 'array' && node.kids.length === 0) {
    yield [host, withKids(node, [step])];
  } else if (node.kind === 'member' && !isPropertyName(host.kids[1] as Site)) {
    yield [host.kids[1] as Site, series([step, node.kids[1]])];
  } else if (node.kind === 'template' && host.kids[1]) {
    yield [host.kids[1], series([step, host.kids[1].node])];
  } else if (node.kind === 'number' && host.parent?.node.kind === 'conditional') {
    yield [host, step];
  }
}

/** A call with more arguments, and the same for each earlier call of its chain. */
function withArguments(host: Node, more: readonly Node[]): Node[] {
  if (host.kind !== 'call') return [];
  const earlier = withArguments(receiverOf(host), more);
  return [
    withKids(host, [...host.kids, ...more]),
    ...earlier.map((receiver) => withReceiver(host, receiver)),
  ];
}

/** A comma expression with all its steps in one call's spare arguments, or joined to that call. */
function* dissolved(site: Site): Iterable<Node> {
  const steps = site.node.kids;
  const position = steps.findLastIndex(
    (step, index) => step.kind === 'call' && index >= steps.length - 2,
  );
  const [host, result] = steps.slice(position);
  if (position < 1 || !host || isStep(site)) return;
  for (const early of [steps.slice(0, position), steps.slice(0, position).toReversed()]) {
    for (const filled of withArguments(host, early))
      yield* result
        ? [joinedBefore(filled, '|', result), joinedBefore(filled, '&&', result)]
        : [filled];
  }
}

/** `[value,step][0]` with its step in a slot of its value. */
function* unpaired(step: Site, context: Context): Iterable<Rewrite> {
  const [value, second, third] = step.parent?.node.kind === 'array' ? step.parent.kids : [];
  const lookup = step.parent?.parent;
  if (!value || second !== step || third || lookup?.node.kind !== 'member') return;
  for (const host of context.sites.slice(value.order, value.end))
    for (const edit of isTarget(host) ? [] : slots(host, step.node))
      yield [[lookup, applyEdits(value, [edit])]];
}

export default {
  name: 'use-spare-slot',
  summary: 'Move a step into a spare argument, an index or another place that ignores its value.',
  examples: [
    ['a=>(s=0,a.map(g))', 'a=>a.map(g,s=0)'],
    ['a=>(i++,b[c])', 'a=>b[i++,c]'],
    ['(a,s=0)=>a.map(g)', 'a=>a.map(g,s=0)'],
    ['a=>(s=0,a.map(g),s)', 'a=>a.map(g,s=0)|s'],
    ['a=>(s=t=0,a.map(g).map(h),s+t)', 'a=>a.map(g,s=t=0).map(h)&&s+t'],
    ['a=>(s=0,a.map(g),s?b:c)', 'a=>a.map(g,s=0)|s?b:c'],
    ['c([g(a),t+=a][0])', 'c(g(a,t+=a))'],
  ],
  reach: 'wide',
  on: ['assign', 'prefix', 'postfix', 'call', 'binary', 'conditional', 'sequence'],
  *apply(
    site: SiteOf<'assign' | 'prefix' | 'postfix' | 'call' | 'binary' | 'conditional' | 'sequence'>,
    context: Context,
  ): Iterable<Rewrite> {
    const { node, parent } = site;
    if (node.kind === 'sequence') yield* dissolved(site);
    yield* unpaired(site, context);
    const isSpare =
      parent?.node.kind === 'call' &&
      site.index > 0 &&
      site.index === parent.kids.length - 1 &&
      node.kind === 'assign';
    if (!parent || !(isStep(site) || isSpare)) return;
    const isInline = ['sequence', 'params', 'call'].includes(parent.node.kind);
    if (!isInline && parent.kids.length > 2) return;
    const owner = enclosing(site, isFunction) ?? context.root;
    for (const host of context.sites.slice(owner.order, owner.end)) {
      if (isWithin(host, site) || isWithin(site, host) || isTarget(host)) continue;
      if ((enclosing(host, isFunction) ?? context.root) !== owner) continue;
      for (const edit of slots(host, node)) yield [[site, undefined], edit];
    }
  },
} satisfies Rule<'assign' | 'prefix' | 'postfix' | 'call' | 'binary' | 'conditional' | 'sequence'>;
