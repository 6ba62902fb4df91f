import { numberOf } from '../rewrite/constant.ts';
import {
  choice,
  holdsJump,
  holdsReturn,
  loopTarget,
  returning,
  toExpression,
  ZERO,
} from '../rewrite/flow.ts';
import { callbackCall, changes, labelOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { bindingsOf, propertiesOf } from '../rewrite/tables.ts';
import {
  array,
  binary,
  isExpression,
  lastOf,
  member,
  NONE,
  type Node,
  number,
  series,
  spliced,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { type SiteOf, transform } from '../syntax/walk.ts';

const MOST_ROUNDS = 5;

/** The part of a literal list or object under a key. */
function partOf(whole: Node, key: Node): Node | undefined {
  if (whole.kind === 'array') return whole.kids[numberOf(key) ?? -1];
  return whole.kind === 'object'
    ? propertiesOf(whole)?.find(([each]) => same(each, key))?.[1]
    : undefined;
}

/** The code with an item written out for a variable, or its parts for those of a pattern. */
function roundFor(code: Node, target: Node, item: Node): Node {
  if (target.kind === 'name')
    return transform(code, (node) => {
      if (same(node, target)) return item;
      return node.kind === 'member' && same(node.kids[0], target)
        ? partOf(item, node.kids[1])
        : undefined;
    });
  return (bindingsOf(target) ?? []).reduce(
    (each, [key, variable]) => roundFor(each, variable, partOf(item, key) ?? member(item, key)),
    code,
  );
}

/** What a call with a callback gives, from what the callback gives for each item. */
function resultOf(method: string, rounds: readonly Node[], items: readonly Node[]): Node {
  if (method === 'map') return array(rounds);
  if (method === 'forEach') return series(rounds);
  if (method === 'find')
    return rounds.reduceRight((rest, test, at) => choice(test, items[at] ?? NONE, rest), ZERO);
  return rounds.reduce((left, right) => binary(method === 'some' ? '||' : '&&', left, right));
}

export default {
  name: 'unroll-loop',
  summary: 'Write out each round of a loop over a short constant list.',
  examples: [
    ['for(x of[2,5])t+=n%x', 't+=n%2,t+=n%5'],
    [
      'n=>{for({a,b}of[{a:9,b:"x"},{a:20,b:"y"}])if(n<a)return b;return"z"}',
      'n=>n<9?"x":n<20?"y":"z"',
    ],
    ['[[0,1],[1,0]].some(d=>g(d[0],d[1]))', 'g(0,1)||g(1,0)'],
  ],
  reach: 'structural',
  on: ['each', 'call'],
  *apply(site: SiteOf<'each' | 'call'>): Iterable<Rewrite> {
    const { node, parent, index } = site;
    const found = callbackCall(node, 'map', 'forEach', 'some', 'every', 'find');
    const list = node.kind === 'each' && node.op === 'of' ? node.kids[1] : found?.receiver;
    if (list?.kind !== 'array' || list.kids.length === 0 || list.kids.length > MOST_ROUNDS) return;
    const [target = NONE, counter = NONE] =
      node.kind === 'each' ? [loopTarget(node)] : (found?.callback.kids[0].kids ?? []);
    const body = lastOf((found?.callback ?? node).kids);
    if (body.kind === 'body' || holdsJump(body) || changes(body, target) || changes(body, counter))
      return;
    if (list.kids.some((item) => !isExpression(item))) return;
    const rounds = list.kids.map((item, at) =>
      roundFor(roundFor(body, target, item), counter, number(at)),
    );
    if (found) {
      yield series([...found.extras, resultOf(labelOf(node), rounds, list.kids)]);
      return;
    }
    const tail =
      parent?.node.kind === 'body' ? [...rounds, ...parent.node.kids.slice(index + 1)] : [];
    const result =
      holdsReturn(body) &&
      parent &&
      tail.length > 0 &&
      toExpression(tail, { end: ZERO, return: (value) => value });
    yield result
      ? [[parent, spliced(parent.node, index, tail.length, returning(result))]]
      : series(rounds);
  },
} satisfies Rule<'each' | 'call'>;
