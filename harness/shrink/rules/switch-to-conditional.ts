import type { Context } from '../rewrite/context.ts';
import {
  effectOf,
  holdsJump,
  holdsReturn,
  returning,
  toExpression,
  ZERO,
} from '../rewrite/flow.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { assign, binary, make, NONE, type Node, series, spliced, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

/** What runs from a case on, falling through, or undefined if it breaks from a nested place. */
function actionOf(cases: readonly Node[]): Node | undefined {
  const steps = cases
    .flatMap((each) => each.kids.slice(1))
    .flatMap((step) => (step.kind === 'block' ? step.kids : [step]));
  const stop = steps.findIndex((step) => step.kind === 'jump' || step.kind === 'exit');
  const isBreak = steps[stop]?.op === 'break';
  const action = stop < 0 ? steps : steps.slice(0, isBreak ? stop : stop + 1);
  if (!action.some((step) => step.kind !== 'jump' && holdsJump(step))) return series(action);
  return toExpression(steps, { end: ZERO, break: ZERO });
}

/** The cases as a chain of `if`s that compare a value. */
function chainOf(cases: readonly Node[], value: Node): Node | undefined {
  const fallback = cases.findIndex((each) => each.kids[0] === NONE);
  let chain = fallback < 0 ? NONE : actionOf(cases.slice(fallback));
  for (let index = cases.length - 1; index >= 0 && chain; index--) {
    const [key = NONE] = cases[index]?.kids ?? [];
    if (key === NONE) continue;
    const action = actionOf(cases.slice(index));
    if (!action) return undefined;
    const test = binary('==', value, key);
    chain =
      chain.kind === 'if' && same(chain.kids[1], action)
        ? withKid(chain, 0, binary('|', test, chain.kids[0]))
        : make('if', '', [test, action, chain]);
  }
  return chain;
}

export default {
  name: 'switch-to-conditional',
  summary: 'Write a `switch` as a chain of conditions.',
  examples: [
    [
      'switch(a){case 1:b();break;case 2:case 3:c();break;default:d()}',
      'a==1?b():a==2|a==3?c():d()',
    ],
    ['a=>{switch(a){case 1:return b;case 2:return c}return d}', 'a=>a==1?b:a==2?c:d'],
    [
      'for(;;)switch(a){case 1:b();break;case 2:continue}',
      'for(;;)if(a==1)b();else if(a==2)continue',
    ],
  ],
  reach: 'structural',
  on: ['switch'],
  *apply({ node, parent, index }: SiteOf<'switch'>, context: Context): Iterable<Rewrite> {
    const [subject, ...cases] = node.kids;
    for (const value of subject.kind === 'name' ? [subject] : [subject, context.fresh()]) {
      const chain = chainOf(cases, value);
      if (!chain) return;
      const code = value === subject ? chain : series([assign(value, subject), chain]);
      yield holdsReturn(code) || holdsJump(code) ? code : effectOf(code);
      if (parent?.node.kind !== 'body' || !holdsReturn(code)) continue;
      const tail = [code, ...parent.node.kids.slice(index + 1)];
      const result = toExpression(tail, { end: ZERO, return: (each) => each });
      if (result) yield [[parent, spliced(parent.node, index, tail.length, returning(result))]];
    }
  },
} satisfies Rule<'switch'>;
