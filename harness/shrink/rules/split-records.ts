import { evaluate } from '../rewrite/constant.ts';
import { type Context, isPropertyName, isStep, isTarget } from '../rewrite/context.ts';
import { statementsOf, undeclared } from '../rewrite/flow.ts';
import { applied, callsOf, labelOf, nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { fieldsOf } from '../rewrite/tables.ts';
import {
  array,
  arrow,
  isExpression,
  lastOf,
  NONE,
  type Node,
  number,
  type Of,
  series,
  withKid,
} from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import { type Edit, enclosing, type Site, type SiteOf, transformUp } from '../syntax/walk.ts';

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

export default {
  name: 'split-records',
  summary: 'Replace records with lists, or work out a field where it is read.',
  examples: [
    ['[{n:"a",s:9},{n:"b",s:1}].map(({n,s})=>n+s)', '[["a",9],["b",1]].map(([n,s])=>n+s)'],
    ['g=s=>({x:s[0],y:s[1]});p=g(a);c(p.x,p.y)', 'c(a[0],a[1])'],
  ],
  reach: 'structural',
  on: ['object'],
  *apply(site: SiteOf<'object'>, context: Context): Iterable<Rewrite> {
    const keys = fieldsOf(site.node);
    if (!keys || keys.length < 2 || isTarget(site)) return;
    yield* withFieldsComputed(site, context);
    const hasKey = (node: Node): boolean => fieldsOf(node)?.[0] === keys[0];
    const isFirst = context.sites.find((each) => hasKey(each.node) && !isTarget(each)) === site;
    const spellings = context.sites.filter(
      (each) => isPropertyName(each) && evaluate(each.node) === keys[0],
    );
    if (isFirst && spellings.length > 1) yield [[context.root, asTuples(context.root.node, keys)]];
  },
} satisfies Rule<'object'>;
