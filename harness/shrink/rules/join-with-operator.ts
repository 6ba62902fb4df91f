import { isStep } from '../rewrite/context.ts';
import { choice, joinedBefore, ZERO } from '../rewrite/flow.ts';
import { forEach, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { array, type BinaryOperator, binary, member, NONE, spliced } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

const OPERATORS: readonly BinaryOperator[] = ['|', '&', '+', '*', '^', '-', '&&', '||'];

export default {
  name: 'join-with-operator',
  summary: 'Join two steps with an operator instead of a comma, which needs no parentheses.',
  examples: [
    ['x=>(a(),b)', 'x=>a()|b'],
    ['x=>(a(),b)', 'x=>a()&&b'],
    ['x=>(a(),b)', 'x=>a()?b:b'],
    ['x=>(a=1,b)', 'x=>[b,a=1][0]'],
  ],
  patterns: [...forEach('&& || |', (operator) => [[`$a${operator}$b`, '$a,$b']])],
  on: ['sequence'],
  *apply(site: SiteOf<'sequence'>): Iterable<Rewrite> {
    const { node } = site;
    if (isStep(site) && node.kids.length > 2) return;
    for (let index = 0; index < node.kids.length - 1; index++) {
      const [first = NONE, second = NONE] = node.kids.slice(index);
      for (const operator of OPERATORS) {
        yield spliced(node, index, 2, joinedBefore(first, operator, second));
        if (operator.length === 1) yield spliced(node, index, 2, binary(operator, second, first));
      }
      if (second.kids.length === 0) yield spliced(node, index, 2, choice(first, second, second));
    }
    if (isStep(site)) return;
    yield array(node.kids);
    if (node.kids.length === 2) yield member(array(node.kids.toReversed()), ZERO);
  },
} satisfies Rule<'sequence'>;
