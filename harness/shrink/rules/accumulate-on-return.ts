import type { Context } from '../rewrite/context.ts';
import { choice } from '../rewrite/flow.ts';
import { isDefinition, mentions } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { recursiveCalls } from '../rewrite/recursion.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { termsOf } from '../rewrite/text.ts';
import { array, assign, binary, lastOf, type Node, series, spliced } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, SiteOf } from '../syntax/walk.ts';
import { collect, isWithin, type Site } from '../syntax/walk.ts';

/** The call's result combined with what its argument did to the accumulator. */
function* combined(argument: Node, accumulator: Node, rest: Node): Iterable<Node> {
  const value = updatedValue(argument) ?? argument;
  if (same(value, accumulator)) {
    yield rest;
    return;
  }
  if (value.kind === 'conditional') {
    const [yes] = combined(value.kids[1], accumulator, rest);
    const [no] = combined(value.kids[2], accumulator, rest);
    if (yes && no) yield choice(value.kids[0], yes, no);
  } else if (value.kind === 'binary' || value.kind === 'array' || value.kind === 'template') {
    // What was added last must now come first.
    const [head, ...tail] = value.kind === 'binary' ? termsOf(value) : value.kids;
    if (value.kind === 'array' && head) yield array([...tail, substitute(head, accumulator, rest)]);
    if (value.kind === 'binary' && head && same(head, accumulator)) {
      yield [...tail, rest].reduce((left, right) => binary(value.op, left, right));
    } else if (value.kind === 'binary' && same(lastOf(tail), accumulator)) {
      yield [rest, head as Node, ...tail.slice(0, -1)].reduce((left, right) =>
        binary(value.op, left, right),
      );
    }
    yield substitute(value, accumulator, rest);
  } else if (mentions(value, accumulator)) {
    yield substitute(value, accumulator, rest);
  }
  if (collect(value, (each) => same(each, accumulator)).length > 1)
    yield series([assign(accumulator, rest), value]);
}

/** Whether a read decides on a further call or goes into another argument, as a counter's does. */
function steers(read: Site, position: number, calls: readonly Site[]): boolean {
  for (let at = read; at.parent; at = at.parent) {
    const { parent, index } = at;
    if (calls.includes(parent)) return index !== position;
    const isTest =
      index === 0 && (parent.node.kind === 'conditional' || /^(&&|\|\|)$/.test(parent.node.op));
    if (isTest && calls.some((each) => isWithin(each, parent) && !isWithin(each, at))) return true;
  }
  return false;
}

export default {
  name: 'accumulate-on-return',
  summary: 'Combine results as a recursion returns, instead of passing an accumulator down.',
  examples: [
    ['f=(n,s=0)=>n?f(n-1,s+n):s', 'f=n=>n?n+f(n-1):0'],
    ['f=(n,r=[])=>n?f(n-1,[...r,n]):r', 'f=n=>n?[n,...f(n-1)]:[]'],
    ['f=(n,s=1)=>n?f(n-1,g(s,s)):s', 'f=n=>n?(s=f(n-1),g(s,s)):1'],
  ],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const calls = recursiveCalls(site, context);
    if (calls.length === 0) return;
    for (const parameter of site.kids[0]?.kids ?? []) {
      if (!isDefinition(parameter.node)) continue;
      const [accumulator, initial] = parameter.node.kids;
      const position = parameter.index + 1;
      if (context.reads(accumulator).some((read) => steers(read, position, calls))) continue;
      const options = calls.map((each) => {
        const argument = each.node.kids[position];
        return argument
          ? [...combined(argument, accumulator, spliced(each.node, position, 1))]
          : [each.node];
      });
      const results = context.reads(accumulator).map((read): Edit => [read, initial]);
      for (const variant of [0, 1, -1]) {
        const edits = calls.map(
          (each, index): Edit => [each, options[index]?.at(variant) ?? options[index]?.[0]],
        );
        if (edits.every(([, replacement]) => replacement))
          yield [[parameter, undefined], ...edits, ...results];
      }
    }
  },
} satisfies Rule<'arrow'>;
