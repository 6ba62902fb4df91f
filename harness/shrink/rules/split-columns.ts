import { numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { loopTarget } from '../rewrite/flow.ts';
import { applied, callbackCall, labelOf, methodCall } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { shorterLists } from '../rewrite/tables.ts';
import { array, arrow, lastOf, member, NONE, type Node, number, type Of } from '../syntax/node.ts';
import { type Edit, isAt, type Site, type SiteOf, transform } from '../syntax/walk.ts';

/** Rows of small whole numbers as one number each, and how to get each column back from it. */
function packed(rows: readonly Node[], item: Node): { list: Node; values: Node[] } | undefined {
  const cells = rows.map(({ kids }) => kids.map((kid) => numberOf(kid) ?? Number.NaN));
  const low = Math.min(...cells.flat());
  const base = Math.max(...cells.flat()) - low + 1;
  if (!cells.flat().every(Number.isInteger) || base > 10 || cells[0]?.length !== 2)
    return undefined;
  const list = array(cells.map(([high = 0, unit = 0]) => number((high - low) * base + unit - low)));
  const quotient = js`${item}/${number(base)}`;
  const high = low === -1 ? js`~-${quotient}` : plus(js`${quotient}|0`, low);
  return { list, values: [high, plus(js`${item}%${number(base)}`, low)] };
}

/** A `for...of` or a call with a callback, and how to run other code over another list in its place. */
interface Traversal {
  site: Site;
  params: readonly Node[];
  body: Node;
  over(list: Node, params: readonly Node[], body: Node): Node;
}

function traversalOf({ parent, index }: Site): Traversal | undefined {
  if (parent && isAt(parent, 'each') && index === 1) {
    const over: Traversal['over'] = (list, [item = NONE, counter], code) =>
      counter
        ? js`${counter}=0;for(${item} of ${list}){${code};${counter}++}`
        : js`for(${item} of ${list})${code}`;
    return { site: parent, params: [loopTarget(parent.node)], body: parent.node.kids[2], over };
  }
  const site = parent?.parent;
  const found = site && callbackCall(site.node, 'map', 'flatMap', 'some', 'every', 'forEach');
  if (!site || !found) return undefined;
  const over: Traversal['over'] = (list, params, code) =>
    methodCall(list, labelOf(site.node), [arrow(params, code), ...found.extras]);
  const [{ kids: params }, body] = found.callback.kids;
  return { site, params, body, over };
}

/** A traversal of rows that it takes apart, as one of a single column or of numbers. */
function* byColumns(site: SiteOf<'array'>, context: Context): Iterable<Rewrite> {
  const rows = site.node.kids;
  const traversal = traversalOf(site);
  const [pattern, index = context.fresh()] = traversal?.params ?? [];
  if (!traversal || pattern?.kind !== 'array' || !pattern.kids.every((kid) => kid.kind === 'name'))
    return;
  if (!rows.every((row) => row.kind === 'array' && row.kids.length === pattern.kids.length)) return;
  const taking = arrow(pattern.kids, traversal.body) as Of<'arrow'>;
  const over = (list: Node, params: Node[], values: readonly Node[]): Rewrite => [
    [traversal.site, traversal.over(list, params, applied(taking, values, false) ?? NONE)],
  ];
  const columns = pattern.kids.map((_, at) => array(rows.map((row) => row.kids[at] as Node)));
  for (const [kept, item] of pattern.kids.entries()) {
    const values = columns.map((column, at) => (at === kept ? item : member(column, index)));
    const column = columns[kept] as Node;
    const split = [...shorterLists(column.kids)].filter((list) => list.kind !== 'string');
    for (const list of [column, ...split]) yield over(list, [item, index], values);
  }
  const numbers = packed(rows, context.fresh(1));
  if (numbers) yield over(numbers.list, [context.fresh(1)], numbers.values);
}

/** `[x,y]=table[key]` as a lookup for each variable. */
function* withLookupEach(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
  const [pattern, lookup] = site.node.kids;
  const [table = NONE, key = NONE] = lookup.kind === 'member' ? lookup.kids : [];
  const rows = table.kind === 'object' ? table.kids.map((kid) => lastOf(kid.kids)) : table.kids;
  if (pattern.kind !== 'array' || rows.length < 2 || !rows.every((row) => row.kind === 'array'))
    return;
  const columnAt = (at: number): Node =>
    member(
      transform(table, (each) =>
        rows.includes(each as Of<'array'>) ? (each.kids[at] ?? NONE) : undefined,
      ),
      key,
    );
  const reads = pattern.kids.flatMap((variable, at) =>
    context.reads(variable).map((read): Edit => [read, columnAt(at)]),
  );
  if (isStep(site)) yield [[site, undefined], ...reads];
}

export default {
  name: 'split-columns',
  summary: 'Replace a table of rows with its columns, or with one number for each row.',
  examples: [
    ['[["a",9],["b",1]].map(([n,s])=>n+s)', '["a","b"].map((n,a)=>n+[9,1][a])'],
    ['for([x,y]of[[-1,0],[0,1],[1,1]])c(x,y)', 'for(b of[1,5,8])c(~-(b/3),b%3-1)'],
    ['[x,y]={U:[0,1],R:[1,0]}[k];c(x,y)', 'c({U:0,R:1}[k],{U:1,R:0}[k])'],
  ],
  reach: 'structural',
  on: ['array', 'assign'],
  *apply(site: SiteOf<'array' | 'assign'>, context: Context): Iterable<Rewrite> {
    if (isAt(site, 'assign')) yield* withLookupEach(site, context);
    else if (isAt(site, 'array') && site.kids.length > 1) yield* byColumns(site, context);
  },
} satisfies Rule<'array' | 'assign'>;
