import { plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { bare, isDefinition, mentions, nameOf, withCalls } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { withVariableAs } from '../rewrite/sums.ts';
import { arrow, assign, call, NONE, type Node, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'merge-recursions',
  summary: 'Let one recursion go through both the rows and the columns.',
  examples: [
    ['g=y=>y?(f=x=>x?c(x,y)+f(x-1):g(y-1))(w):""', 'g=(y,x=w)=>y?x?c(x,y)+g(y,x-1):g(y-1):""'],
    ['g=y=>y--?(f=x=>x--?c(x,y)+f(x):g(y))(w):""', 'g=(y,x=w)=>y?x--?c(x,y-1)+g(y,x):g(y-1):""'],
    ['(g=y=>y?(f=x=>x?c(x,y)+f(x-1):g(y-1))(w):"")(h)', '(f=x=>h?x?c(x,h)+f(x-1):f(w,h--):"")(w)'],
  ],
  reach: 'structural',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const [outer, [{ kids: own }, body]] = [nameOf(site), site.node.kids];
    if (!outer || body.kind !== 'conditional') return;
    const slot = body.kids.findIndex((kid, index) => index > 0 && kid.kind === 'call');
    const [definition = NONE, ...starts] = body.kids[slot]?.kids ?? [];
    if (!isDefinition(definition) || definition.kids[1].kind !== 'arrow') return;
    const [inner, [{ kids: params }, rounds]] = [definition.kids[0], definition.kids[1].kids];
    if (!mentions(rounds, outer)) return;
    // The test now runs for each column, so it must not count.
    const counted = body.kids[0].op === '--' ? body.kids[0].kids[0] : undefined;
    const lowered = (code: Node): Node =>
      counted ? withVariableAs(code, counted, plus(counted, -1)) : code;
    const test = !counted
      ? body.kids[0]
      : body.kids[0].kind === 'postfix'
        ? counted
        : plus(counted, -1);
    const code = withKid(withKid(body, 0, test), slot, lowered(rounds));
    const firsts = starts.map(lowered);
    const locals = params.map((each, at) => (firsts[at] ? assign(bare(each), firsts[at]) : each));
    const passing = withCalls(code, inner, (args) => call(outer, [...own.map(bare), ...args]));
    yield arrow([...own, ...locals], passing);
    // Or the row is kept outside, in the variable that it started from.
    const [row = NONE] = own;
    const start = site.parent?.parent;
    const top =
      start?.node.kind === 'call' && start.kids.length === 2 ? start.node.kids[1] : undefined;
    if (!start || !top || own.length !== 1 || site.parent?.index !== 0) return;
    const kept = top.kind === 'name' && context.reads(top).length === 1 ? top : row;
    const moving = (next: Node): Node =>
      same(next, plus(row, -1))
        ? js`${row}--`
        : same(next, plus(row, 1))
          ? js`${row}++`
          : assign(row, next);
    const keeping = withCalls(code, outer, ([next = row]) =>
      call(inner, [...firsts, moving(next)]),
    );
    const helper = assign(inner, arrow(params, substitute(keeping, row, kept)));
    const args = firsts.map((each) => substitute(each, row, top));
    yield [[start, call(helper, kept === row ? [...args, assign(row, top)] : args)]];
  },
} satisfies Rule<'arrow'>;
