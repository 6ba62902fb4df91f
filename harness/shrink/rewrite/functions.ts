import {
  assign,
  call,
  member,
  NONE,
  type Node,
  type Of,
  series,
  stepsOf,
  string,
  withKid,
} from '../syntax/node.ts';
import { print, same } from '../syntax/print.ts';
import { writtenBy } from '../syntax/scope.ts';
import {
  collect,
  contains,
  isAt,
  type Site,
  type SiteOf,
  transform,
  transformUp,
} from '../syntax/walk.ts';
import type { Context } from './context.ts';

export function isName(node: Node, text: string): boolean {
  return node.kind === 'name' && node.name === text;
}

export function mentions(node: Node, variable: Node): boolean {
  return variable.kind === 'name' && contains(node, (each) => isName(each, variable.name));
}

export function changes(node: Node, variable: Node): boolean {
  return (
    variable.kind === 'name' && contains(node, (each) => writtenBy(each).includes(variable.name))
  );
}

export type Definition = Of<'assign'> & { op: '='; kids: readonly [Of<'name'>, Node] };

/** Whether the node is `variable = value`. */
export function isDefinition(node: Node): node is Definition {
  return node.kind === 'assign' && node.op === '=' && node.kids[0].kind === 'name';
}

/** A parameter without its default. */
export function bare(parameter: Node): Node {
  return parameter.kind === 'assign' ? parameter.kids[0] : parameter;
}

/** The variable that a function is assigned to. */
export function nameOf(site: Site): Of<'name'> | undefined {
  const parent = site.parent?.node;
  return parent && site.index === 1 && isDefinition(parent) ? parent.kids[0] : undefined;
}

/** The calls of a function: by its name, and where it is defined. */
export function callsOf(site: Site, context: Context): Site[] {
  const variable = nameOf(site);
  const callees = variable ? [site.parent as Site, ...context.reads(variable)] : [site];
  return callees.flatMap(({ parent, index }) =>
    parent?.node.kind === 'call' && index === 0 ? [parent] : [],
  );
}

/** The receiver, callback and further arguments of `receiver.method(callback, ...)`. */
export function callbackCall(
  node: Node,
  ...methods: string[]
): { receiver: Node; callback: Of<'arrow'>; extras: Node[] } | undefined {
  if (node.kind !== 'call') return undefined;
  const [callee, callback, ...extras] = node.kids;
  if (callee.kind !== 'member' || callback?.kind !== 'arrow') return undefined;
  return methods.includes(labelOf(callee))
    ? { receiver: callee.kids[0], callback, extras }
    : undefined;
}

/**
 * An arrow's body for the given arguments. With `copying`, an argument is written out at each use;
 * without, one that is used twice is assigned to its parameter first.
 */
export function applied(
  arrow: Of<'arrow'>,
  args: readonly Node[],
  copying: boolean,
): Node | undefined {
  const [params, body] = arrow.kids;
  if ([...params.kids, ...args].some((each) => each.kind === 'spread')) return undefined;
  const values = new Map<string, Node>();
  const setup: Node[] = [];
  for (const [index, parameter] of params.kids.entries()) {
    const target = bare(parameter);
    const value = args[index] ?? (parameter === target ? undefined : parameter.kids[1]);
    if (!value) continue;
    const isCheap =
      copying ||
      value.kids.length === 0 ||
      collect(arrow, (each) => same(each, target)).length <= 2;
    if (target.kind === 'name' && isCheap && !changes(body, target))
      values.set(target.name, fill(value, index >= args.length));
    else setup.push(assign(target, fill(value, index >= args.length)));
  }
  function fill(node: Node, isInside: boolean): Node {
    if (!isInside) return node;
    return transform(node, (each) => (each.kind === 'name' ? values.get(each.name) : undefined));
  }
  return series([...setup, ...args.slice(params.kids.length), ...stepsOf(fill(body, true))]);
}

/** The function that a script gives as its value. */
export function entryOf(root: Site): SiteOf<'arrow'> | undefined {
  return arrowAt(root.kids.at(-1));
}

/** The arrow at a site, perhaps behind the name that it is given. */
export function arrowAt(site: Site | undefined): SiteOf<'arrow'> | undefined {
  const value = site && isDefinition(site.node) ? site.kids[1] : site;
  return value && isAt(value, 'arrow') ? value : undefined;
}

/** A node's operator or name, or that of the method that it calls or the property that it reads. */
export function labelOf(node: Node): string {
  if (node.kind === 'call') return node.kids[0].kind === 'member' ? labelOf(node.kids[0]) : '';
  if (node.kind === 'member') return node.kids[1].kind === 'string' ? node.kids[1].value : '';
  return node.kind === 'name' || node.kind === 'atom' ? print(node) : node.op;
}

/** The `a` of `a.method()`, or `NONE` for anything else. */
export function receiverOf(node: Node): Node {
  return node.kind === 'call' && node.kids[0].kind === 'member' ? node.kids[0].kids[0] : NONE;
}

/** A method call on something else. */
export function withReceiver(node: Node, receiver: Node): Node {
  return withKid(node, 0, withKid(node.kids[0] ?? NONE, 0, receiver));
}

export function methodCall(receiver: Node, method: string, args: readonly Node[]): Node {
  return call(member(receiver, string(method)), args);
}

/** The code with each call of a function replaced, given its arguments. */
export function withCalls(code: Node, callee: Node, change: (args: Node[]) => Node): Node {
  return transformUp(code, (node) =>
    node.kind === 'call' && same(node.kids[0], callee) ? change(node.kids.slice(1)) : node,
  );
}
