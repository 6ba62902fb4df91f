import { evaluate, numberOf } from '../rewrite/constant.ts';
import { loopTarget, ZERO } from '../rewrite/flow.ts';
import { labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { spreadOf, unspread } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, lastOf, NONE, type Node, number, withKid, withKids } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { mapKids, type SiteOf, transform } from '../syntax/walk.ts';

const LIKELY_BOUNDS = [32, 47, 64, 96];

/** The text and the position whose code a node reads, from `charCodeAt` or from a `Buffer`. */
function codeReadBy(node: Node): [text: Node, position: Node] | undefined {
  const [first = NONE, second = ZERO] = node.kids;
  if (node.kind === 'call')
    return /^c(harCodeAt|odePointAt)$/.test(labelOf(node)) ? [receiverOf(node), second] : undefined;
  const isByte = node.kind === 'member' && first.kind === 'call' && labelOf(first) === '';
  return isByte ? [lastOf(first.kids), second] : undefined;
}

/** Code about a character as code about its number. `isCurrent` knows the character by its place. */
function onCodes(
  code: Node,
  character: Node,
  isCurrent: (text: Node, position: Node) => boolean,
): Node {
  return transform(code, (node) => {
    const [first = NONE, second = NONE] = node.kids;
    const read = codeReadBy(node);
    if (read && (isCurrent(...read) || (same(read[0], character) && numberOf(read[1]) === 0)))
      return character;
    if (node.kind !== 'binary' || !same(first, character)) return undefined;
    const text = second.kind === 'object' ? '[' : evaluate(second);
    return typeof text === 'string' && text.length === 1
      ? withKid(node, 1, number(text.charCodeAt(0)))
      : undefined;
  });
}

/** Code that gives a character as code that gives its number. */
function givingCodes(code: Node, character: Node): Node {
  const last = lastOf(code.kids);
  if (code.kind === 'conditional' || code.kind === 'sequence')
    return mapKids(code, (kid, index) =>
      kid === last || (index === 1 && code.kind === 'conditional')
        ? givingCodes(kid, character)
        : kid,
    );
  if (code.kind === 'string' && code.value.length === 1) return number(code.value.charCodeAt(0));
  if (/^to(Upp|Low)erCase$/.test(labelOf(code))) return js`${character}^32`;
  if (labelOf(code) === 'fromCharCode') return last;
  return code.kind === 'call' && last.kind === 'array' ? lastOf(last.kids) : code;
}

export default {
  name: 'use-codes',
  summary: 'Go through a text as the bytes of a `Buffer`, so that its characters are numbers.',
  examples: [
    ['for(c of s)t+=c=="a"?0:c.charCodeAt()', 'for(c of Buffer(s))t+=c==97?0:c'],
    [
      's.replace(/\\w/g,c=>String.fromCharCode(c.charCodeAt()+1))',
      'Buffer(s).map(c=>c>32?c+1:c)+""',
    ],
    ['s.replace(/./g,(c,i)=>Buffer([s.charCodeAt(i)+i]))', 'Buffer(s).map((c,i)=>c+i)+""'],
  ],
  reach: 'structural',
  on: ['each', 'call'],
  *apply({ node }: SiteOf<'each' | 'call'>): Iterable<Rewrite> {
    const callback =
      node.kind === 'call'
        ? node.kids.find((kid, index) => index > 0 && kid.kind === 'arrow')
        : undefined;
    const params = node.kind === 'each' ? [loopTarget(node)] : (callback?.kids[0]?.kids ?? []);
    const [character, index] = params;
    const body = lastOf((callback ?? node).kids);
    const text = unspread(node.kind === 'each' ? node.kids[1] : receiverOf(node));
    const code =
      character &&
      onCodes(body, character, (whole, at) => same(whole, text) && same(at, index ?? NONE));
    if (!code || code === body) return;
    const bytes = js`Buffer(${text})`;
    if (node.kind === 'each') {
      yield withKids(node, [node.kids[0], bytes, code]);
      return;
    }
    const extras = node.kids.slice(node.kids.indexOf(callback as Node) + 1);
    const given = givingCodes(code, character);
    const mapped = (value: Node): Node => js`${bytes}.map(${arrow(params, value)},${extras})+""`;
    yield mapped(given);
    if (labelOf(node) === 'replace')
      for (const bound of LIKELY_BOUNDS)
        yield mapped(js`${character}>${number(bound)}?${given}:${character}`);
    else
      for (const list of [bytes, spreadOf(bytes)])
        yield methodCall(list, labelOf(node), [arrow(params, code), ...extras]);
  },
} satisfies Rule<'each' | 'call'>;
