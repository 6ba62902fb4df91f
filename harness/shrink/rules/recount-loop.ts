import { numberOf, plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { substitute } from '../rewrite/logic.ts';
import { countedLoop, listOf } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Pattern, Rewrite, Rule } from '../rewrite/rule.ts';
import { linearIn, simplifiedSum, sumAround, withVariableAs } from '../rewrite/sums.ts';
import {
  assign,
  binary,
  make,
  member,
  NONE,
  type Node,
  number,
  series,
  unary,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';
import { sitesOf } from '../syntax/walk.ts';

/** What the first sum with the counter adds to it, if that is more than a constant. */
function offsetIn(body: Node, counter: Node): Node | undefined {
  const first = sitesOf(body).find(({ node }) => same(node, counter));
  const found = first && linearIn(sumAround(first).node, counter);
  if (!found || numberOf(found.base) !== undefined) return undefined;
  return found.sign > 0 ? found.base : simplifiedSum(unary('-', found.base));
}

export default {
  name: 'recount-loop',
  summary: 'Count down, shift a counter by one, or test the element instead of the length.',
  examples: [
    ['for(i=0;i<n;i++)c()', 'for(;n--;)c()'],
    ['for(i=0;i<n;i++)c(i)', 'for(i=n;i--;)c(i)'],
    ['for(i=1;i<=n;i++)c(i)', 'for(i=0;i++<n;)c(i)'],
    ['for(i=0;i<a.length;i++)c(a[i])', 'for(i=0;b=a[i++];)c(b)'],
    ['for(i=a.length-1;i>=0;i--)c(i)', 'for(i=a.length;i--;)c(i)'],
    ['for(i=0;i<2*n-1;i++)c(i-(n-1))', 'for(i=-n;++i<n;)c(i)'],
  ],
  patterns: [
    ['$a<$b.length', '$b[$a]', '1/$b[$a]', '$a in $b'],
    ['$b.length>$a', '$b[$a]', '1/$b[$a]'],
    ['$a>=$b.length', '!$b[$a]'],
    ['$a==$b.length', '!$b[$a]'],
    ['$a<$b.length-1', '$b[$a+1]', '1/$b[$a+1]'],
    ['$a==$b.length-1', '!$b[$a+1]'],
    ...['$a-$b.length+1', '$b.length+~$a', '$a!=$b.length-1', '$a+1<$b.length'].map(
      (from): Pattern => [from, '$b[$a+1]', '1/$b[$a+1]'],
    ),
  ],
  reach: 'structural',
  on: ['for'],
  *apply({ node }: SiteOf<'for'>, context: Context): Iterable<Rewrite> {
    const counted = countedLoop(node);
    if (!counted) return;
    const { counter, start, end, step, setup, body } = counted;
    const loop = (first: Node, test: Node, code: Node): Node =>
      make('for', '', [series([...setup, first]), test, NONE, code]);
    const down = make('postfix', '--', [counter]);
    const shifted = (amount: number): Node => substitute(body, counter, plus(counter, amount));
    const offset = offsetIn(body, counter);
    if (offset && step > 0) {
      const [before, last] = [plus(start, -1), end].map((each) =>
        simplifiedSum(js`${each}+${offset}`, true),
      );
      const centred = withVariableAs(body, counter, js`${counter}-${offset}`);
      yield loop(assign(counter, before ?? NONE), js`++${counter}<${last ?? NONE}`, centred);
    }
    if (step < 0) {
      yield loop(assign(counter, plus(start, 1)), down, body);
      yield loop(assign(counter, start), down, shifted(1));
      yield loop(assign(counter, start), make('prefix', '--', [counter]), shifted(1));
      return;
    }
    const up = binary('<', make('postfix', '++', [counter]), plus(end, -1));
    yield loop(assign(counter, plus(start, -1)), up, body);
    yield loop(
      assign(counter, plus(start, -1)),
      binary('<', make('prefix', '++', [counter]), end),
      body,
    );
    yield loop(assign(counter, start), withKid(up, 1, end), shifted(-1));
    const first = numberOf(start);
    if (first !== undefined) {
      const count = plus(end, -first);
      yield loop(assign(counter, count), down, shifted(first));
      yield loop(
        assign(counter, count),
        down,
        substitute(body, counter, binary('+', plus(end, 0), unary('~', counter))),
      );
      if (count.kind === 'name') {
        const fewer = make('postfix', '--', [count]);
        yield loop(NONE, fewer, substitute(body, counter, plus(count, first)));
        // The counter stays, and the limit stands for the distance between them.
        const code = withVariableAs(body, count, plus(binary('+', count, counter), 1 - first));
        yield loop(assign(counter, start), fewer, js`${code};${counter}++`);
      }
      yield make('for', '', [
        series([...setup, assign(counter, plus(end, -1))]),
        counter,
        down,
        body,
      ]);
    }
    const list = listOf(counted);
    if (!list) return;
    const element = context.fresh();
    const next = assign(element, member(list, make('postfix', '++', [counter])));
    const rest = substitute(
      substitute(body, member(list, counter), element),
      counter,
      plus(counter, -1),
    );
    yield loop(assign(counter, start), next, rest);
    yield loop(assign(counter, start), binary('/', number(1), next), rest);
  },
} satisfies Rule<'for'>;
