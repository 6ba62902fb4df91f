import type { Context } from '../rewrite/context.ts';
import { isDefinition } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { concatenation, partsOfText } from '../rewrite/text.ts';
import { call, LISTS, make, NONE, type Node, type Of, spliced, string } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';

const PRINTERS = new Set(['console.log', 'print']);

/** A call of a printer, by its own name or by an alias that is set anywhere. */
function isPrint(node: Node, context: Context): node is Of<'call'> {
  if (node.kind !== 'call' || node.kids.length > 2) return false;
  const [callee] = node.kids;
  const definition = isDefinition(callee) ? callee : context.writes(callee)[0]?.parent?.node;
  return PRINTERS.has(print(definition?.kids[1] ?? callee));
}

export default {
  name: 'join-prints',
  summary: 'Print several lines with one call.',
  examples: [
    ['print("a: "+a);print("b: "+b);print()', 'print(`a: ${a}\nb: ${b}\n`)'],
    ['(p=print)(a)|p(b)', '(p=print)(a+`\n`+b)'],
  ],
  reach: 'structural',
  on: [...LISTS, 'binary'],
  *apply({ node }: Site, context: Context): Iterable<Rewrite> {
    for (const [start, first] of node.kids.entries()) {
      if (!isPrint(first, context) || isPrint(node.kids[start - 1] ?? NONE, context)) continue;
      const stop = node.kids.findIndex((step, index) => index > start && !isPrint(step, context));
      const run = node.kids.slice(start, stop < 0 ? undefined : stop);
      if (run.length < 2) continue;
      const parts = run
        .flatMap((each) => [string('\n'), ...partsOfText(each.kids[1] ?? string(''))])
        .slice(1);
      for (const text of [make('template', '', parts), concatenation(parts)]) {
        const joined = call(first.kids[0], [text]);
        yield node.kind === 'binary' ? joined : spliced(node, start, run.length, joined);
      }
    }
  },
} satisfies Rule;
