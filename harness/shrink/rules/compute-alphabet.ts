import { ranges } from '../rewrite/classes.ts';
import { plus } from '../rewrite/constant.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { labelOf, nameOf, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lastOf, type Node, number, raw } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';
import { applyEdits, type Edit, type Site, transformUp } from '../syntax/walk.ts';

const SHORTEST = 8;
const RADIX_DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** Other spellings of a lookup or a call on an alphabet: with a radix, with codes, or as a class. */
function spellingsOf(node: Node, text: string): Node[] {
  const digit = RADIX_DIGITS.indexOf(text.charAt(0).toLowerCase());
  const argument = lastOf(node.kids);
  if (node.kind === 'member') {
    if (argument.kind === 'string') return argument.value === 'length' ? [number(text.length)] : [];
    const lower = js`${plus(argument, digit)}.toString(36)`;
    const coded = js`String.fromCharCode(${plus(argument, text.charCodeAt(0))})`;
    return [/[A-Z]/.test(text) ? js`${lower}.toUpperCase()` : lower, coded];
  }
  if (/^(includes|match)$/.test(labelOf(node)))
    return [js`${raw('regex', `/[${ranges(text)}]/`)}.test(${argument})`];
  return [
    plus(js`parseInt(${argument},36)`, -digit),
    plus(js`${argument}.charCodeAt()`, -text.charCodeAt(0)),
  ];
}

export default {
  name: 'compute-alphabet',
  summary: 'Compute with character codes or a radix instead of spelling out an alphabet.',
  examples: [
    ['"abcdefghij".indexOf(c)', 'parseInt(c,36)-10'],
    ['"0123456789abcdef"[n]', 'n.toString(36)'],
    ['"ABCDEFGHIJ"[n]', 'String.fromCharCode(n+65)'],
    ['"abcdefghij".includes(c)', '/[a-j]/.test(c)'],
    ['"abcdefghij".length', '10'],
    ['t="abcdefghij";c(t[t.indexOf(x)%3])', 'c(((parseInt(x,36)-10)%3+10).toString(36))'],
  ],
  patterns: [
    ['String.fromCharCode($a+97)', '($a+10).toString(36)'],
    ['String.fromCharCode(97+$a)', '($a+10).toString(36)'],
  ],
  reach: 'wide',
  on: ['string', 'member'],
  *apply(site: SiteOf<'string' | 'member'>, context: Context): Iterable<Rewrite> {
    const { node } = site;
    if (node.kind === 'member') {
      const [table] = node.kids;
      if (labelOf(node) === 'length' && table.kind === 'array') yield number(table.kids.length);
      if (labelOf(node) === 'length' && table.kind === 'string') yield number(table.value.length);
      return;
    }
    const text = node.value;
    if (text.length < SHORTEST || ranges(text).length >= text.length) return;
    const variable = nameOf(site);
    const isAlphabet = (each: Node): boolean =>
      each === node || (variable !== undefined && same(each, variable));
    const unnamed: Edit[] = variable
      ? [[site.parent as Site, isStep(site.parent as Site) ? undefined : node]]
      : [];
    const tree = applyEdits(context.root, unnamed);
    for (const way of [0, -1]) {
      const computed = transformUp(tree, (each) => {
        const isUse = isAlphabet(each.kind === 'member' ? each.kids[0] : receiverOf(each));
        return (isUse && spellingsOf(each, text).at(way)) || each;
      });
      if (computed !== tree) yield [[context.root, computed]];
    }
  },
} satisfies Rule<'string' | 'member'>;
