import { type Context, isValue } from '../rewrite/context.ts';
import { LEAVES, OPERATIONS, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';

/** Longer code is seldom equal to a variable, unless it makes a list to go through. */
const LONGEST = 20;

export default {
  name: 'replace-with-variable',
  summary: 'Replace an expression with a variable that happens to serve as well.',
  examples: [
    ['a=>a?a:""', 'a=>a?a:a'],
    ['(a,b)=>a||undefined', '(a,b)=>a||b'],
  ],
  reach: 'blind',
  on: [...OPERATIONS, ...LEAVES],
  *apply(site: Site, context: Context): Iterable<Rewrite> {
    if (!isValue(site) || (print(site.node).length > LONGEST && site.node.kind !== 'array')) return;
    yield* context.visibleAt(site);
  },
} satisfies Rule;
