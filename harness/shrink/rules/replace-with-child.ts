import { isTarget } from '../rewrite/context.ts';
import { receiverOf } from '../rewrite/functions.ts';
import { OPERATIONS, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { isExpression, isStatement, NONE, type Node, series, stepsOf } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';

/** The expressions in a node, down to a depth. Lists of parameters and the like do not count. */
function* inner(node: Node, depth: number): Iterable<Node> {
  for (const kid of node.kids) {
    const isMethodName = node.kind === 'member' && kid.kind === 'string';
    if (kid.kind === 'params' || isMethodName) continue;
    if (isExpression(kid)) yield kid;
    if (depth > 1) yield* inner(kid, depth - 1);
  }
}

/** Longer code is not replaced with a mere name or constant from deep inside it. */
const LONGEST_FOR_LEAVES = 24;

export default {
  name: 'replace-with-child',
  summary: 'Replace code with a part of itself.',
  examples: [
    ['s.trim()', 's'],
    ['a?b:c', 'c'],
    ['if(a)return b', 'return b'],
    ['f(...a)', 'f(a)'],
  ],
  reach: 'blind',
  on: [
    ...OPERATIONS,
    'arrow',
    'spread',
    'group',
    'if',
    'for',
    'each',
    'while',
    'with',
    'exit',
    'try',
    'label',
  ],
  *apply(site: Site): Iterable<Rewrite> {
    const { node } = site;
    if (isStatement(node)) {
      for (const kid of node.kids) if (kid !== NONE) yield series(stepsOf(kid));
    } else if (!isTarget(site)) {
      const isShort = print(node).length <= LONGEST_FOR_LEAVES;
      const near = [...node.kids, receiverOf(node)];
      for (const part of inner(node, node.kind === 'call' ? 3 : 2))
        if (isShort || part.kids.length > 0 || near.includes(part)) yield part;
    } else if (node.kind === 'assign') {
      yield node.kids[0];
    }
  },
} satisfies Rule;
