import { evaluate, numberOf, plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { choice, isLoop, undeclared, ZERO } from '../rewrite/flow.ts';
import {
  callbackCall,
  type Definition,
  isDefinition,
  isName,
  labelOf,
  mentions,
} from '../rewrite/functions.ts';
import { negate, substitute } from '../rewrite/logic.ts';
import { type CountedLoop, countedLoop } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { linearIn, simplifiedSum } from '../rewrite/sums.ts';
import {
  arrow,
  assign,
  binary,
  call,
  lastOf,
  NONE,
  type Node,
  series,
  stepsOf,
  unary,
  withKids,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { isFunction } from '../syntax/scope.ts';
import {
  applyEdits,
  collect,
  type Edit,
  enclosing,
  isWithin,
  type Site,
  type SiteOf,
  transformUp,
} from '../syntax/walk.ts';

/** The indices of `table[i][j]`, with the lookup that has them all. */
function lookupAt(read: Site): { site: Site; indices: Node[] } {
  const { parent } = read;
  if (parent?.node.kind !== 'member' || read.index !== 0 || parent.node.kids[1].kind === 'string')
    return { site: read, indices: [] };
  const outer = lookupAt(parent);
  return { site: outer.site, indices: [parent.node.kids[1], ...outer.indices] };
}

/** An assignment to an entry of a table. */
interface Store {
  site: Site;
  indices: Node[];
  /** The statement beside the table's definition that holds it. */
  top: Site;
}

function storeAt(read: Site, definition: Site): Store | undefined {
  const lookup = lookupAt(read);
  const user = lookup.site.parent;
  const isPush = labelOf(user?.node ?? NONE) === 'push';
  const site = isPush ? user?.parent : user;
  if (!site || !(isPush || (site.node.op === '=' && lookup.site.index === 0))) return undefined;
  const counter = isPush && countedLoop(enclosing(site, isLoop)?.node ?? NONE)?.counter;
  if (counter === undefined) return undefined;
  let top = site;
  while (top.parent && !isWithin(definition, top.parent)) top = top.parent;
  return { site, indices: counter ? [...lookup.indices, counter] : lookup.indices, top };
}

/** When a store is the one for the entry at `place`, and what it stores. */
function clauseOf(
  { site, indices, top }: Store,
  place: readonly Node[],
  isBounded: boolean,
): { tests: Node[]; value: Node } | undefined {
  const tests: Node[] = [];
  const loops: CountedLoop[] = [];
  const locals: Definition[] = [];
  for (let at = site; at !== top; at = at.parent as Site) {
    const { node } = at.parent as Site;
    const counted = countedLoop(node);
    if (counted) loops.push(counted);
    else if (isLoop(node) || isFunction(node)) return undefined;
    else if (node.kind === 'block' || node.kind === 'sequence')
      locals.unshift(
        ...stepsOf(series(node.kids.slice(0, at.index).map(undeclared))).filter(isDefinition),
      );
    else if (at.index > 0 && node.kind !== 'assign')
      tests.unshift(
        at.index === 2 || node.op === '||' ? negate(node.kids[0] ?? NONE) : (node.kids[0] ?? NONE),
      );
  }
  const bound = new Map<number, [counter: Node, value: Node]>();
  for (const { counter, start, end, step } of loops) {
    const position = indices.findIndex((index) => mentions(index, counter));
    const line = position >= 0 && linearIn(indices[position] ?? NONE, counter);
    if (!line) return undefined;
    const distance = binary('-', place[position] ?? NONE, line.base);
    bound.set(position, [counter, simplifiedSum(line.sign > 0 ? distance : unary('-', distance))]);
    const [below, above] = step > 0 ? [plus(start, -1), end] : [end, plus(start, 1)];
    if (numberOf(below) !== -1)
      tests.push(numberOf(below) === 0 ? counter : js`${counter}>${below}`);
    if (isBounded) tests.push(js`${counter}<${above}`);
  }
  for (const [position, index] of indices.entries())
    if (!bound.has(position)) tests.push(js`${place[position] ?? NONE}==${index}`);
  const resolved = (code: Node): Node =>
    [...bound.values()].reduce(
      (each, [counter, value]) => substitute(each, counter, value),
      locals.reduceRight((each, { kids }) => substitute(each, kids[0], kids[1]), code),
    );
  return { tests: tests.map(resolved), value: resolved(lastOf(site.node.kids)) };
}

/** The lengths that a table is made with, outermost first. */
function sizesOf(initial: Node): Node[] {
  const mapping = callbackCall(initial, 'map');
  if (mapping?.receiver.kind === 'name' || mapping?.receiver.kind === 'member')
    return [js`${mapping.receiver}.length`, ...sizesOf(mapping.callback.kids[1])];
  const isSize = (node: Node): boolean =>
    node.kids.length === 2 &&
    (isName(node.kids[0] ?? NONE, 'Array') ||
      (node.kind === 'property' && evaluate(node.kids[0]) === 'length'));
  return collect(initial, isSize).map(({ kids }) => lastOf(kids));
}

function* fromStores(site: Site<Definition>, context: Context): Iterable<Rewrite> {
  const [table, initial] = site.node.kids;
  const all = context.reads(table).flatMap((read) => storeAt(read, site) ?? []);
  const depth = Math.max(...all.map(({ indices }) => indices.length));
  if (!(depth > 0) || !all.some(({ top }) => isLoop(top.node))) return;
  const place = Array.from({ length: depth }, (_, nth) => context.fresh(nth));
  const fill = collect(initial, (node) => node.kind === 'call' && labelOf(node) === 'fill').at(-1);
  const isListed = initial.kind === 'array' && initial.kids.length > 0 && depth === 1;
  const blank = fill?.kids[1] ?? (isListed ? js`${initial}[${place}]` : ZERO);
  const reads = context.reads(table).filter((read) => !all.some(({ top }) => isWithin(read, top)));
  const isLookedUp = reads.every((read) => lookupAt(read).indices.length === depth);
  const removals = all.map(({ top }): Edit => [top, undefined]);
  const asCalls = (code: Node): Node =>
    transformUp(code, (node) => {
      const [inner = NONE, key = NONE] = node.kids;
      if (node.kind !== 'member' || key.kind === 'string') return node;
      if (same(inner, table)) return call(table, [key]);
      const isPartial =
        inner.kind === 'call' && same(inner.kids[0], table) && inner.kids.length <= depth;
      return isPartial ? withKids(inner, [...inner.kids, key]) : node;
    });
  for (const isBounded of [false, true]) {
    let entry = blank;
    for (const store of all.filter(({ indices }) => indices.length === depth)) {
      const clause = clauseOf(store, place, isBounded);
      if (!clause) return;
      const { tests, value } = clause;
      entry =
        tests.length === 0
          ? value
          : choice(
              tests.reduce((a, b) => binary('&&', a, b)),
              value,
              entry,
            );
    }
    const sizes = sizesOf(initial);
    if (isLookedUp) {
      const tree = applyEdits(context.root, [
        [site, assign(table, arrow(place, entry))],
        ...removals,
      ]);
      yield [[context.root, asCalls(tree)]];
    } else if (sizes.length === depth && !mentions(entry, table)) {
      const grid = sizes.reduceRight(
        (inner, size, nth) =>
          js`[...Array(${size})].map(${arrow([context.fresh(depth + nth), place[nth] as Node], inner)})`,
        entry,
      );
      yield [[site, assign(table, grid)], ...removals];
    }
  }
}

export default {
  name: 'compute-on-demand',
  summary: 'Compute an entry where it is read, instead of filling a table with loops beforehand.',
  examples: [
    ['t=[];for(i=0;i<99;i++)t.push(g(i));c(t[n])', 't=a=>g(a);c(t(n))'],
    ['t=[1];for(i=1;i<99;i++)t[i]=t[i-1]*i;c(t[n])', 't=a=>a?t(a-1)*a:[1][a];c(t(n))'],
    [
      't=[...Array(n)].map(r=>Array(n).fill(0));for(i=0;i<n;i++)t[i][i]=1;c(t)',
      't=[...Array(n)].map((d,a)=>[...Array(n)].map((e,b)=>b==a?1:0));c(t)',
    ],
    [
      't=a.map(x=>0);for(i=0;i<n;i++)t[n-i]=g(i);c(t)',
      't=[...Array(a.length)].map((d,b)=>g(n-b));c(t)',
    ],
  ],
  reach: 'structural',
  on: ['assign'],
  *apply(site: SiteOf<'assign'>, context: Context): Iterable<Rewrite> {
    if (!isDefinition(site.node) || !/^(array|object|call|new)$/.test(site.node.kids[1].kind))
      return;
    yield* fromStores(site as Site<Definition>, context);
  },
} satisfies Rule<'assign'>;
