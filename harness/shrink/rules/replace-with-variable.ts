import { type Context, isValue } from '../rewrite/context.ts';
import { LEAVES, OPERATIONS, type Rewrite, type Rule } from '../rewrite/rule.ts';
import type { Node } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';
import { contains } from '../syntax/walk.ts';

/** Longer code is seldom equal to a variable, unless it makes a list to go through. */
const LONGEST = 20;

function hasEffect({ kind, op }: Node): boolean {
  return (
    kind === 'call' || kind === 'prefix' || kind === 'postfix' || (kind === 'assign' && op !== '=')
  );
}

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
    const { node } = site;
    if (node.kind !== 'array' && contains(node, hasEffect)) return;
    yield* context.visibleAt(site);
  },
} satisfies Rule;
