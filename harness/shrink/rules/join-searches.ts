import { applied, callbackCall, labelOf, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { escapedForRegex } from '../rewrite/text.ts';
import { lastOf, NONE, type Node, raw } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

/** What goes before and after the words in a regex that does a method's work. */
const ANCHORS: Readonly<Record<string, readonly [before: string, after: string]>> = {
  startsWith: ['^', ''],
  endsWith: ['', '$'],
  includes: ['', ''],
};

/** The tests of which one must hold, from a chain of `||` or from `some` over a constant list. */
function alternativesOf(node: Node): Node[] {
  if (node.kind === 'binary' && /^\|\|?$/.test(node.op)) return node.kids.flatMap(alternativesOf);
  const found = callbackCall(node, 'some');
  if (found?.receiver.kind !== 'array') return [node];
  return found.receiver.kids.map((item) => applied(found.callback, [item], true) ?? NONE);
}

export default {
  name: 'join-searches',
  summary: 'Look for several words, or for one at an end of a text, with one regex.',
  examples: [
    ['s.endsWith("x")||s.endsWith("ch")', '/(x|ch)$/.test(s)'],
    ['["ab","c."].some(w=>s.includes(w))', '/ab|c\\./.test(s)'],
    ['s.startsWith("a")', '/^a/.test(s)'],
  ],
  on: ['binary', 'call'],
  *apply({ node }: SiteOf<'binary' | 'call'>): Iterable<Rewrite> {
    const tests = alternativesOf(node);
    const [first = NONE] = tests;
    const method = labelOf(first);
    const [before, after] = (Object.hasOwn(ANCHORS, method) && ANCHORS[method]) || [];
    if (before === undefined) return;
    const words = tests.flatMap((test) => {
      const word = lastOf(test.kids);
      const isLikeFirst = same(test.kids[0] ?? NONE, first.kids[0] ?? NONE);
      return isLikeFirst && word.kind === 'string' && word.value ? escapedForRegex(word.value) : [];
    });
    if (words.length < tests.length) return;
    const any = words.length > 1 && before + after ? `(${words.join('|')})` : words.join('|');
    yield js`${raw('regex', `/${before}${any}${after}/`)}.test(${receiverOf(first)})`;
  },
} satisfies Rule<'binary' | 'call'>;
