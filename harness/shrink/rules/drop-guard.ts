import { evaluate, numberOf } from '../rewrite/constant.ts';
import { type Context, isTarget } from '../rewrite/context.ts';
import { isDefinition, labelOf, mentions, nameOf } from '../rewrite/functions.ts';
import { updatedValue } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { array, assign, binary, lastOf, make, NONE, type Node, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { allOf, type Edit, isAt, type Site, type SiteOf, transformUp } from '../syntax/walk.ts';

/** The code with each lookup in something that may be missing made optional. */
function optional(code: Node, mayBeMissing: (object: Node) => Node | undefined): Node {
  return transformUp(code, (node) => {
    const object = node.kind === 'member' && node.op === '' && mayBeMissing(node.kids[0]);
    return object ? make('member', '?.', [object, lastOf(node.kids)]) : node;
  });
}

/** A table that starts empty, with a default wherever an entry is updated. */
function* withoutFill(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
  const table = nameOf(site);
  const blank = evaluate(site.node.kids[1] ?? NONE);
  if (!table || labelOf(site.node) !== 'fill' || blank === undefined) return;
  const updates = context.reads(table).flatMap(({ parent: entry }): Edit[] => {
    const value =
      entry?.parent &&
      isTarget(entry) &&
      entry.parent.node.op !== '=' &&
      updatedValue(entry.parent.node);
    if (!value) return [];
    const old = entry.node;
    const [, amount = NONE] = value.kids;
    const isCount = value.op === '+' && numberOf(amount) === 1;
    const next =
      blank === ''
        ? js`[${old}]+${amount}`
        : isCount
          ? js`-~${old}`
          : withKid(value, 0, js`~~${old}`);
    return [[entry.parent as Site, assign(old, next)]];
  });
  if (updates.length > 0) yield [[site, array([])], ...updates];
}

export default {
  name: 'drop-guard',
  summary: 'Use `?.` or a default instead of checking bounds or filling a table beforehand.',
  examples: [
    ['(r=g[y])&&r[x]>0', 'g[y]?.[x]>0'],
    ['y>=0&&y<n&&g[y][x]==1', 'g[y]?.[x]==1'],
    ['t=Array(n).fill(0);t[i]++', 't=[];t[i]=-~t[i]'],
    ['t=Array(n).fill("");t[i]+=c', 't=[];t[i]=[t[i]]+c'],
  ],
  on: ['binary', 'conditional', 'call'],
  *apply(site: SiteOf<'binary' | 'conditional' | 'call'>, context: Context): Iterable<Rewrite> {
    if (isAt(site, 'call')) {
      yield* withoutFill(site, context);
      return;
    }
    const { node } = site;
    const [guard = NONE, guarded = NONE, otherwise] = node.kids;
    if (node.kind === 'binary' && node.op !== '&&' && node.op !== '&') return;
    const held = isDefinition(guard) ? guard.kids[0] : guard;
    const isReadOnce = isDefinition(guard) && context.reads(held).length === 1;
    const checked = optional(guarded, (object) =>
      same(object, held) ? (isReadOnce ? guard.kids[1] : guard) : undefined,
    );
    const indexed = optional(guarded, (object) => {
      const isChecked =
        object.kind === 'member' &&
        allOf('name', object.kids[1]).some((each) => mentions(guard, each));
      return isChecked ? object : undefined;
    });
    for (const code of new Set([checked, indexed])) {
      if (code === guarded) continue;
      yield code;
      if (otherwise) yield binary('||', code, otherwise);
    }
  },
} satisfies Rule<'binary' | 'conditional' | 'call'>;
