import { evaluate, numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isPropertyName, isStep, isTarget } from '../rewrite/context.ts';
import { loopTarget, statementsOf, undeclared } from '../rewrite/flow.ts';
import { applied, callbackCall, callsOf, labelOf, nameOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { fieldsOf } from '../rewrite/tables.ts';
import {
  array,
  arrow,
  isExpression,
  lastOf,
  member,
  NONE,
  type Node,
  number,
  type Of,
  series,
  withKid,
  withKids,
} from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import {
  type Edit,
  enclosing,
  isAt,
  type Site,
  type SiteOf,
  transform,
  transformUp,
} from '../syntax/walk.ts';

/** Every object and pattern with some of these fields as a list, and every read of one by position. */
function asTuples(tree: Node, keys: readonly string[]): Node {
  return transformUp(tree, (node) => {
    const fields = fieldsOf(node);
    if (fields?.length && fields.every((field) => keys.includes(field))) {
      const items = keys.map((key) => node.kids[fields.indexOf(key)]?.kids[1] ?? NONE);
      return array(items.slice(0, items.findLastIndex((item) => item !== NONE) + 1));
    }
    const position = node.kind === 'member' ? keys.indexOf(labelOf(node)) : -1;
    return position < 0 ? node : withKid(node, 1, number(position));
  });
}

/** A helper that gives an object, with each field that is read worked out in the reader's place. */
function* withFieldsComputed(site: SiteOf<'object'>, context: Context): Iterable<Rewrite> {
  const helper = enclosing(site, isFunction);
  if (helper?.node.kind !== 'arrow' || !nameOf(helper) || !isStep(helper.parent as Site)) return;
  const steps = statementsOf(helper.node);
  if (
    lastOf(steps).kids[0] !== site.node ||
    !steps.slice(0, -1).map(undeclared).every(isExpression)
  )
    return;
  const edits: Edit[] = [[helper.parent as Site, undefined]];
  const parameters = helper.node.kids[0].kids;
  for (const each of callsOf(helper, context)) {
    const holder = nameOf(each);
    if (holder) edits.push([each.parent as Site, undefined]);
    for (const { parent } of holder ? context.reads(holder) : [each]) {
      const field = site.node.kids.find(
        (kid) => evaluate(kid.kids[0] ?? NONE) === labelOf(parent?.node ?? NONE),
      );
      if (!parent || !field) return;
      const code = series([...steps.slice(0, -1).map(undeclared), lastOf(field.kids)]);
      const value = applied(arrow(parameters, code) as Of<'arrow'>, each.node.kids.slice(1), true);
      edits.push([parent, value]);
    }
  }
  yield edits;
}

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

/** A loop or a callback over rows that it takes apart, as one over a single column or over numbers. */
function* byColumns(site: SiteOf<'array'>, context: Context): Iterable<Rewrite> {
  const rows = site.node.kids;
  const isLoopSource = site.parent?.node.kind === 'each' && site.index === 1;
  const user = isLoopSource ? site.parent : site.parent?.parent;
  const callback =
    user && callbackCall(user.node, 'map', 'flatMap', 'some', 'every', 'forEach')?.callback;
  const pattern = user?.node.kind === 'each' ? loopTarget(user.node) : callback?.kids[0].kids[0];
  if (!user || pattern?.kind !== 'array' || !pattern.kids.every((kid) => kid.kind === 'name'))
    return;
  if (!rows.every((row) => row.kind === 'array' && row.kids.length === pattern.kids.length)) return;
  const body = lastOf((callback ?? user.node).kids);
  const index = callback?.kids[0].kids[1] ?? context.fresh();
  function over(list: Node, params: Node[], values: readonly Node[]): Rewrite[] {
    const taking = arrow(pattern?.kids ?? [], body) as Of<'arrow'>;
    const code = applied(taking, values, false) ?? NONE;
    const { node } = user as Site;
    const [item = NONE] = params;
    const counting =
      params.length > 1
        ? js`${index}=0;for(${item} of ${list}){${code};${index}++}`
        : js`for(${item} of ${list})${code}`;
    const whole = callback
      ? withKids(node, [
          withKid(node.kids[0] ?? NONE, 0, list),
          arrow(params, code),
          ...node.kids.slice(2),
        ])
      : counting;
    return [[[user as Site, whole]]];
  }
  const columns = pattern.kids.map((_, at) => array(rows.map((row) => row.kids[at] as Node)));
  for (const [kept, item] of pattern.kids.entries()) {
    const values = columns.map((column, at) => (at === kept ? item : member(column, index)));
    yield* over(columns[kept] as Node, [item, index], values);
  }
  const numbers = packed(rows, context.fresh(1));
  if (numbers) yield* over(numbers.list, [context.fresh(1)], numbers.values);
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
  name: 'split-records',
  summary: 'Replace records with lists, and a table of rows with its columns or with numbers.',
  examples: [
    ['[{n:"a",s:9},{n:"b",s:1}].map(({n,s})=>n+s)', '[["a",9],["b",1]].map(([n,s])=>n+s)'],
    ['[["a",9],["b",1]].map(([n,s])=>n+s)', '["a","b"].map((n,a)=>n+[9,1][a])'],
    ['for([x,y]of[[-1,0],[0,1],[1,1]])c(x,y)', 'for(b of[1,5,8])c(~-(b/3),b%3-1)'],
    ['[x,y]={U:[0,1],R:[1,0]}[k];c(x,y)', 'c({U:0,R:1}[k],{U:1,R:0}[k])'],
    ['g=s=>({x:s[0],y:s[1]});p=g(a);c(p.x,p.y)', 'c(a[0],a[1])'],
  ],
  reach: 'structural',
  on: ['object', 'array', 'assign'],
  *apply(site: SiteOf<'object' | 'array' | 'assign'>, context: Context): Iterable<Rewrite> {
    if (isAt(site, 'assign')) yield* withLookupEach(site, context);
    if (isTarget(site) || site.kids.length < 2) return;
    if (isAt(site, 'array')) yield* byColumns(site, context);
    const keys = fieldsOf(site.node);
    if (!keys || !isAt(site, 'object')) return;
    yield* withFieldsComputed(site, context);
    const mentioned = context.sites.filter(
      (each) => isPropertyName(each) && evaluate(each.node) === keys[0],
    );
    const isFirst =
      mentioned.find(({ parent }) => parent?.node.kind === 'property' && !isTarget(parent))?.parent
        ?.parent === site;
    if (isFirst && mentioned.length > 1) yield [[context.root, asTuples(context.root.node, keys)]];
  },
} satisfies Rule<'object' | 'array' | 'assign'>;
