/**
 * Code patterns. A name that starts with `$` is a hole, and a hole used twice stands for equal code.
 *
 *   $a, $b, ...  any expression            $num  a number     $id  a variable
 *   $body        any statement, or none    $str  a string     $fn  an arrow function
 *   $rest        any number of siblings    $re   a regex      $new an unused name
 *
 * A digit may follow a hole's name. Several statements match neighbours in any list of steps.
 * A replacement may also use `$not(x)`, `$fold(constant)`, `$sum(terms)` and `$subst(code, from, to)`.
 */

import {
  isAlike,
  isExpression,
  type Kind,
  LISTS,
  NONE,
  type Node,
  type Of,
  series,
  spliced,
  stepsOf,
  withKids,
  withOp,
} from '../syntax/node.ts';
import { parse } from '../syntax/parse.ts';
import { print, same } from '../syntax/print.ts';
import { evaluate, literal } from './constant.ts';
import type { Context } from './context.ts';
import { labelOf } from './functions.ts';
import { negate, substitute } from './logic.ts';
import type { Pattern } from './rule.ts';
import { simplifiedSum } from './sums.ts';

type Bindings = Map<string, readonly Node[]>;

export interface Rewriter {
  /** The kinds of node that can match. */
  kinds: readonly Kind[];
  /** The operator or method that a match must have, if any. */
  label: string | undefined;
  /** Only `$new` needs the context. */
  rewrite(node: Node, context: Context | undefined, found: Node[]): void;
}

function isHole(node: Node): node is Of<'name'> & { name: `$${string}` } {
  return node.kind === 'name' && node.name[0] === '$';
}

function isRest(node: Node): node is Of<'name'> & { name: `$rest${string}` } {
  return node.kind === 'name' && node.name.startsWith('$rest');
}

function fits(hole: string, node: Node): boolean {
  if (hole.length === 2) return isExpression(node);
  if (hole.startsWith('$num')) {
    return (node.kind === 'unary' && node.op === '-' ? node.kids[0] : node).kind === 'number';
  }
  if (hole.startsWith('$id')) return node.kind === 'name';
  if (hole.startsWith('$str')) return node.kind === 'string';
  if (hole.startsWith('$fn')) return node.kind === 'arrow';
  if (hole.startsWith('$re')) return node.kind === 'regex';
  return true;
}

function match(pattern: Node, node: Node, bindings: Bindings): boolean {
  if (isHole(pattern)) {
    const bound = bindings.get(pattern.name)?.[0];
    if (bound) return same(bound, node);
    if (!fits(pattern.name, node)) return false;
    bindings.set(pattern.name, [node]);
    return true;
  }
  if (pattern.kind === 'sequence' || pattern.kind === 'block') {
    return matchList(pattern.kids, stepsOf(node), 0, 0, bindings, true) >= 0;
  }
  if (pattern.kind === 'call' ? node.kind !== 'call' : !isAlike(pattern, node)) return false;
  return matchList(pattern.kids, node.kids, 0, 0, bindings, true) >= 0;
}

/** Where the match of the patterns from `first` on ends among the nodes, or -1. */
function matchList(
  patterns: readonly Node[],
  nodes: readonly Node[],
  first: number,
  start: number,
  bindings: Bindings,
  toEnd: boolean,
): number {
  const pattern = patterns[first];
  if (!pattern) return toEnd && start < nodes.length ? -1 : start;
  if (!isRest(pattern)) {
    const node = nodes[start];
    if (!node || !match(pattern, node, bindings)) return -1;
    return matchList(patterns, nodes, first + 1, start + 1, bindings, toEnd);
  }
  const known = bindings.size;
  for (let stop = start; stop <= nodes.length; stop++) {
    const end = matchList(patterns, nodes, first + 1, stop, bindings, toEnd);
    if (end >= 0) {
      bindings.set(pattern.name, nodes.slice(start, stop));
      return end;
    }
    if (bindings.size > known)
      for (const key of [...bindings.keys()].slice(known)) bindings.delete(key);
  }
  return -1;
}

/** These coerce their argument to a string, so a tagged call is always right for them. */
const ALWAYS_TAGGED = new Set(['join', 'split']);

function fill(template: Node, bindings: Bindings, context?: Context): Node | undefined {
  if (isHole(template)) {
    if (template.name.startsWith('$new')) return context?.fresh(Number(template.name.slice(4)));
    return bindings.get(template.name)?.[0];
  }
  if (template.kids.length === 0) return template;
  const helper = template.kind === 'call' ? HELPERS[print(template.kids[0])] : undefined;
  const kids: Node[] = [];
  for (const kid of helper ? template.kids.slice(1) : template.kids) {
    const filled = isRest(kid) ? bindings.get(kid.name) : fill(kid, bindings, context);
    if (!filled) return undefined;
    if ('kind' in filled) kids.push(filled);
    else kids.push(...filled);
  }
  if (helper) return helper(...kids);
  const filled = withKids(template, kids);
  return template.kind === 'call' && ALWAYS_TAGGED.has(labelOf(template))
    ? withOp(filled, '`')
    : filled;
}

const HELPERS: Readonly<Record<string, (...args: Node[]) => Node | undefined>> = {
  $not: negate,
  $fold: (node) => literal(evaluate(node)),
  $subst: substitute,
  $sum: (node) => simplifiedSum(node, true),
};

const templates = new WeakMap<TemplateStringsArray, Node>();

/** Builds code from a template: js`${list}.slice(1)`. A list of nodes fills any number of places. */
export function js(chunks: TemplateStringsArray, ...parts: (Node | readonly Node[])[]): Node {
  const holes = parts.map((part, index) => ('kind' in part ? `$part${index}` : `$rest${index}`));
  const template =
    templates.get(chunks) ?? series(parse(String.raw({ raw: chunks }, ...holes)).kids);
  templates.set(chunks, template);
  const bindings: Bindings = new Map(
    holes.map((hole, index) => [hole, [parts[index] ?? []].flat()]),
  );
  return fill(template, bindings) ?? NONE;
}

export function compile([from, ...to]: Pattern): Rewriter {
  const patterns = parse(from).kids;
  const [head = NONE] = patterns;
  // Most patterns never match a given solution, so their replacements are parsed late.
  let parsed: Node[] | undefined;
  const bindings: Bindings = new Map();
  function replacements(context: Context | undefined): Node[] {
    parsed ??= to.map((source) => series(parse(source).kids));
    return parsed.flatMap((template) => fill(template, bindings, context) ?? []);
  }
  function rewriteOne(node: Node, context: Context | undefined, found: Node[]): void {
    if (bindings.size > 0) bindings.clear();
    if (match(head, node, bindings)) found.push(...replacements(context));
  }
  function rewriteNeighbours(list: Node, context: Context | undefined, found: Node[]): void {
    for (let start = 0; start < list.kids.length - 1; start++) {
      if (bindings.size > 0) bindings.clear();
      const end = matchList(patterns, list.kids, 0, start, bindings, false);
      if (end < 0) continue;
      for (const each of replacements(context)) found.push(spliced(list, start, end - start, each));
    }
  }
  if (patterns.length > 1) return { kinds: LISTS, label: undefined, rewrite: rewriteNeighbours };
  return { kinds: [head.kind], label: labelOf(head) || undefined, rewrite: rewriteOne };
}
