import { labelOf, mentions, methodCall, receiverOf, withReceiver } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { unspread } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { NONE, type Node } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { collect, type SiteOf, transformUp } from '../syntax/walk.ts';

/** A chain of method calls on a variable, on another receiver. No argument may mention the variable. */
function rerooted(chain: Node, variable: Node, root: Node): Node | undefined {
  if (same(chain, variable)) return root;
  const receiver = receiverOf(chain);
  const isApart = receiver !== NONE && !chain.kids.slice(1).some((arg) => mentions(arg, variable));
  const inner = isApart && rerooted(receiver, variable, root);
  return inner ? withReceiver(chain, inner) : undefined;
}

function isCaseChange(node: Node): boolean {
  return node.kind === 'call' && /^to(Upper|Lower)Case$/.test(labelOf(node));
}

export default {
  name: 'hoist-method',
  summary: 'Call a method once on a whole text, instead of on each of its pieces.',
  examples: [
    ['s.split(";").map(p=>p.replace(/a/g,"b"))', 's.replace(/a/g,"b").split(";")'],
    ['s.split(" ").map(w=>w[0].toUpperCase())', 's.toUpperCase().split(" ").map(w=>w[0])'],
    ['s.replace(/_./g,w=>w.toLowerCase()+1)', 's.replace(/_./g,w=>w+1).toLowerCase()'],
  ],
  reach: 'structural',
  on: ['call'],
  *apply({ node }: SiteOf<'call'>): Iterable<Rewrite> {
    const callback = node.kids.find((kid, index) => index > 0 && kid.kind === 'arrow');
    const list = receiverOf(node);
    if (callback?.kind !== 'arrow' || list === NONE) return;
    const [
      {
        kids: [item = NONE],
      },
      body,
    ] = callback.kids;
    const isCut = /^(split|match)$/.test(labelOf(list));
    const text = isCut ? receiverOf(list) : unspread(list);
    const cut = (whole: Node): Node =>
      isCut ? withReceiver(list, whole) : substitute(list, text, whole);
    const changed = labelOf(node) === 'map' && text !== list && rerooted(body, item, text);
    if (changed) yield cut(changed);
    const [change] = collect(body, isCaseChange);
    if (!change) return;
    const method = labelOf(change);
    const plain = transformUp(node, (each) =>
      isCaseChange(each) && labelOf(each) === method ? receiverOf(each) : each,
    );
    yield withReceiver(plain, cut(methodCall(text, method, [])));
    if (labelOf(node) === 'replace') yield methodCall(plain, method, []);
  },
} satisfies Rule<'call'>;
