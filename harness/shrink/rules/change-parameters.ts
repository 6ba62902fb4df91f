import { signatureOf } from '../rewrite/call.ts';
import type { Context } from '../rewrite/context.ts';
import { bare, callsOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { same } from '../syntax/print.ts';
import type { Edit, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'change-parameters',
  summary: 'Drop or reorder the parameters of a helper, along with the arguments of its calls.',
  examples: [
    ['g=(a,b)=>b;g(c,1)', 'g=b=>b;g(1)'],
    ['g=(a,b)=>a+b;g(1,2)', 'g=(b,a)=>a+b;g(2,1)'],
    ['g=(a,b)=>a+b;g(c,1)', 'g=b=>c+b;g(1)'],
  ],
  reach: 'wide',
  on: ['arrow'],
  *apply(site: SiteOf<'arrow'>, context: Context): Iterable<Rewrite> {
    const calls = callsOf(site, context);
    const params = site.kids[0]?.kids ?? [];
    if (calls.length === 0) return;
    const inputs = signatureOf(context)?.groups.flat() ?? [];
    for (const [position, parameter] of params.entries()) {
      if (inputs.some((input) => input.parameter === parameter)) continue;
      const args = calls.flatMap((each) => each.kids[position + 1] ?? []);
      const removals = [parameter, ...args].map((each): Edit => [each, undefined]);
      const variable = bare(parameter.node);
      const isSetElsewhere = context.writes(variable).length > 1;
      if (isSetElsewhere || context.reads(variable).length === 0) yield removals;
      const [outer, ...others] = args.filter((arg) => !same(arg.node, variable));
      const isConstant = outer && others.every((arg) => same(arg.node, outer.node));
      if (isConstant && outer.node.kids.length === 0 && variable.kind === 'name') {
        yield [
          ...removals,
          ...context.mentions(variable).map((mention): Edit => [mention, outer.node]),
        ];
      }
      const next = params[position + 1];
      if (!next || calls.some((each) => each.kids.length === position + 2)) continue;
      const pairs = [[parameter, next], ...calls.map((each) => each.kids.slice(position + 1))];
      yield pairs.flatMap(([left, right]): Edit[] =>
        left && right
          ? [
              [left, right.node],
              [right, left.node],
            ]
          : [],
      );
    }
  },
} satisfies Rule<'arrow'>;
