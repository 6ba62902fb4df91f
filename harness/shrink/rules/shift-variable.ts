import { numberOf, plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { isStep } from '../rewrite/context.ts';
import { isDefinition, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { offsetAt } from '../rewrite/sums.ts';
import { assign, type BinaryOperator, binary, make, NONE } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'shift-variable',
  summary: 'Let a counter run one higher or lower, so that its uses need no `+1` or `-1`.',
  examples: [
    ['for(i=0;i<9;i++)c(i+1)', 'for(i=1;i<10;i++)c(i)'],
    ['f=(n,i=1)=>i<=n?c(i-1)+f(n,i+1):0', 'f=(n,i=0)=>i<n?c(i)+f(n,i+1):0'],
    ['n=1;for(;a;)c(n++)', 'n=0;for(;a;)c(++n)'],
  ],
  reach: 'wide',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const [variable, value] = site.node.kids;
    if (!isDefinition(site.node) || context.writes(variable)[0]?.parent !== site) return;
    const reads = context.reads(variable);
    const uses = reads.map(offsetAt);
    const isCounter = numberOf(value) !== undefined;
    const amounts = new Set([...uses.map((use) => use.amount), ...(isCounter ? [1, -1] : [])]);
    for (const shift of amounts) {
      if (shift === 0) continue;
      const edits = uses.flatMap(({ site: use, amount }): Edit[] => {
        const user = use.parent as Site;
        const isPassedOn =
          site.parent?.node.kind === 'params' &&
          user.node.kind === 'call' &&
          use.index === site.index + 1 &&
          same(user.node.kids[0], nameOf(site.parent.parent as Site) ?? NONE);
        if (isPassedOn) return [];
        const shifted = plus(variable, amount - shift);
        const isCompared =
          user.node.kind === 'binary' && use.index === 0 && /^([<>]|[<>=!]=)$/.test(user.node.op);
        if (!isCompared) return [[use, shifted]];
        const bound = user.node.kids[1];
        const loosened = SHIFTED_COMPARISONS[`${user.node.op}${shift - amount}`];
        const isConstant = numberOf(bound) !== undefined;
        return [
          [
            user,
            loosened && !isConstant
              ? binary(loosened, variable, bound)
              : binary(user.node.op, variable, plus(bound, shift - amount)),
          ],
        ];
      });
      // `n++` gives what `++n` gives from one lower.
      const counts = context.writes(variable).flatMap(({ parent }): Edit[] => {
        const { kind, op } = parent?.node ?? NONE;
        if (!parent || (op !== '++' && op !== '--') || isStep(parent)) return [];
        const isLower = (op === '++' ? shift : -shift) === -1;
        return (kind === 'postfix') === isLower
          ? [[parent, make(isLower ? 'prefix' : 'postfix', op, [variable])]]
          : [];
      });
      yield [[site, assign(variable, plus(value, shift))], ...edits, ...counts];
    }
  },
} satisfies Rule<'assign'>;

/** The comparison that holds after its left side has moved by one. */
const SHIFTED_COMPARISONS: Readonly<Record<string, BinaryOperator>> = {
  '<1': '<=',
  '<=-1': '<',
  '>=1': '>',
  '>-1': '>=',
};
