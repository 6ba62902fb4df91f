import { isTarget } from '../rewrite/context.ts';
import { receiverOf } from '../rewrite/functions.ts';
import { OPERATIONS, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { isExpression, isStatement, NONE, type Node, series, stepsOf } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';

/** The operands of an expression, and those further in that can be reached by dropping one more wrapper. */
function* partsOf(node: Node, depth: number): Iterable<Node> {
  for (const [index, kid] of node.kids.entries()) {
    if (node.kind === 'member' && kid.kind === 'string') continue;
    if (node.kind === 'call' && index === 0 && kid.kind === 'member') {
      yield* partsOf(kid, depth);
      continue;
    }
    const isCallback = node.kind === 'call' && kid.kind === 'arrow';
    if (isExpression(kid) && !isCallback) yield kid;
    const isArithmetic = node.kind === 'binary' && kid.kind === 'binary';
    if (depth > 1 && kid.kind !== 'params' && !isArithmetic)
      for (const part of partsOf(kid, depth - 1)) if (!isConstant(part)) yield part;
  }
}

function isConstant({ kind }: Node): boolean {
  return kind === 'number' || kind === 'string' || kind === 'regex';
}

/** Longer code is not replaced with a mere name from deep inside it. */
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
      if (node.kind === 'member' && site.parent?.node.kind === 'call' && site.index === 0) return;
      const isShort = print(node).length <= LONGEST_FOR_LEAVES;
      const near = [...node.kids, receiverOf(node)];
      for (const part of partsOf(node, 2))
        if (isShort || part.kids.length > 0 || near.includes(part)) yield part;
    } else if (node.kind === 'assign') {
      yield node.kids[0];
    }
  },
} satisfies Rule;
