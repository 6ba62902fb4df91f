import { evaluate } from '../rewrite/constant.ts';
import { type Context, isSpare } from '../rewrite/context.ts';
import { isDefinition } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { offsetAt } from '../rewrite/sums.ts';
import { array } from '../syntax/node.ts';
import { applyEdits, type Edit, type Site, type SiteOf } from '../syntax/walk.ts';

/** A use of a variable that starts as undefined, spelled so that it counts as 0 or as "". */
function tolerant(mention: Site, isText: boolean): Edit[] {
  const { node, parent } = mention;
  if (!parent) return [];
  const { site, amount } = offsetAt(mention);
  if (!isText && Math.abs(amount) === 1) return [[site, amount > 0 ? js`-~${node}` : js`~${node}`]];
  if (parent.node.kind === 'prefix' && parent.node.op === '++')
    return [[parent, js`${node}=-~${node}`]];
  if (parent.node.kind !== 'binary' || !/^[-+*]$/.test(parent.node.op)) return [];
  return [[mention, isText ? array([node]) : js`~~${node}`]];
}

export default {
  name: 'drop-default',
  summary: 'Let a counter start as undefined, and coerce it where it is used.',
  examples: [
    ['f=(n,i=0)=>n>>i?f(n,i+1):i', 'f=(n,i)=>n>>i?f(n,-~i):i'],
    ['f=(n,s="")=>n?f(n-1,s+"*"):s', 'f=(n,s)=>n?f(n-1,[s]+"*"):s'],
    ['a=>a.map(x=>g(++i),i=0)', 'a=>a.map(x=>g(a=-~a))'],
  ],
  reach: 'wide',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    const initial = isDefinition(site.node) ? evaluate(site.node.kids[1]) : undefined;
    if ((initial !== 0 && initial !== '') || !isSpare(site)) return;
    const [variable] = site.node.kids;
    const uses = context.mentions(variable).filter(({ parent }) => parent !== site);
    const edits = uses.flatMap((use) => tolerant(use, initial === ''));
    if (edits.length === 0) return;
    if (site.parent?.node.kind === 'params') {
      yield [[site, variable], ...edits];
      return;
    }
    // A list or a text that is no longer needed is coerced to 0 as well.
    const coerced = applyEdits(context.root, [[site, undefined], ...edits]);
    for (const other of initial === 0 ? context.visibleAt(site) : []) {
      const isInput = context.writes(other).every(({ parent }) => parent?.node.kind === 'params');
      if (isInput && context.reads(other).length === 1)
        yield [[context.root, substitute(coerced, variable, other)]];
    }
  },
} satisfies Rule<'assign'>;
