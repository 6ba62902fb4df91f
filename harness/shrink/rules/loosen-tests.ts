import { numberOf, plus } from '../rewrite/constant.ts';
import { choice } from '../rewrite/flow.ts';
import { negate } from '../rewrite/logic.ts';
import { measured } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { binary, lastOf, member, NONE, type Node } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

/** A shorter expression that is truthy when a comparison holds, for the usual operands. */
function loosened(test: Node): Node {
  if (test.kind !== 'binary') return test;
  const [left, right] = test.kids;
  const bound = numberOf(right);
  if ((test.op === '>' || test.op === '!=') && bound === 0) return left;
  if (test.op === '!=' || test.op === '!==') return binary('-', left, right);
  const list = measured(test.op === '<' ? right : left);
  if (list)
    return test.op === '<' ? member(list, left) : test.op === '>' ? member(list, right) : test;
  const shorter = test.op === '<' && measured(plus(right, 1));
  return shorter ? member(shorter, plus(left, 1)) : test;
}

export default {
  name: 'loosen-tests',
  summary: 'Join tests with `&&`, `||` or `*`, so that each need only be truthy.',
  examples: [
    ['i<a.length-1&i>0&j>0', 'a[i+1]&&i&&j'],
    ['x>0&y!=z', 'x*(y-z)'],
    ['x<1|y==z?a:b', 'x&&y-z?b:a'],
  ],
  on: ['binary'],
  *apply(site: SiteOf<'binary'>): Iterable<Rewrite> {
    const { node, parent } = site;
    const [sign = ''] = node.op;
    if (
      !/^(&&?|\|\|?)$/.test(node.op) ||
      (parent?.node.kind === 'binary' && parent.node.op[0] === sign)
    )
      return;
    const testsOf = (each: Node): Node[] =>
      each.kind === 'binary' && each.op[0] === sign ? each.kids.flatMap(testsOf) : [each];
    const tests = testsOf(node);
    function* joined(all: Node[], isAnd: boolean): Iterable<Node> {
      const loose = all.map(loosened);
      if (loose.every((each, at) => each === all[at])) return;
      for (const op of isAnd ? (['&&', '*'] as const) : (['||', '|'] as const))
        yield loose.reduce((left, right) => binary(op, left, right));
    }
    yield* joined(tests, sign === '&');
    if (parent?.node.kind !== 'conditional' || site.index !== 0) return;
    const [, yes, no] = parent.node.kids;
    const opposites = tests.map((test) =>
      test.op === '<' && numberOf(lastOf(test.kids)) === 1
        ? js`${test.kids[0] ?? NONE}>0`
        : negate(test),
    );
    for (const test of joined(opposites, sign !== '&')) yield [[parent, choice(test, no, yes)]];
  },
} satisfies Rule<'binary'>;
