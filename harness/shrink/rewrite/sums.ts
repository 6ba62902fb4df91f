import { binary, type Node, number, unary } from '../syntax/node.ts';
import { print, same } from '../syntax/print.ts';
import { contains, mapKids, type Site, transform } from '../syntax/walk.ts';
import { numberOf, plus } from './constant.ts';

/** Multiples of expressions, by their code, and a constant. */
interface LinearForm {
  terms: Map<string, { node: Node; factor: number }>;
  constant: number;
}

/** Adds a multiple of an expression. With `expands`, products with constants are multiplied out. */
function addTo(form: LinearForm, node: Node, factor: number, expands: boolean): void {
  const add = (part: Node, by: number): void => addTo(form, part, factor * by, expands);
  const value = numberOf(node);
  const { kind, op, kids } = node;
  const [left, right] = expands && kind === 'binary' ? kids.map(numberOf) : [];
  if (value !== undefined) {
    form.constant += factor * value;
  } else if (kind === 'binary' && (op === '+' || op === '-')) {
    add(kids[0], 1);
    add(kids[1], op === '+' ? 1 : -1);
  } else if (kind === 'unary' && (op === '-' || op === '~')) {
    add(kids[0], -1);
    if (op === '~') form.constant -= factor;
  } else if (kind === 'binary' && op === '*' && left !== undefined) {
    add(kids[1], left);
  } else if (kind === 'binary' && right && (op === '*' || op === '/' || op === '>>')) {
    add(kids[0], op === '*' ? right : op === '/' ? 1 / right : 2 ** -right);
  } else {
    const known = form.terms.get(print(node))?.factor ?? 0;
    form.terms.set(print(node), { node, factor: known + factor });
  }
}

/** A sum with its constants added up and its like terms collected. */
export function simplifiedSum(sum: Node, expands = false): Node {
  const form: LinearForm = { terms: new Map(), constant: 0 };
  addTo(form, sum, 1, expands);
  const terms = [...form.terms.values()].filter(({ factor }) => factor !== 0);
  const multiple = (node: Node, factor: number): Node => {
    if (factor === 1) return node;
    return factor < 1 ? binary('/', node, number(1 / factor)) : binary('*', node, number(factor));
  };
  const head = terms.find(({ factor }) => factor > 0);
  const [first] = terms;
  if (!head && first && form.constant === 0 && terms.length === 1)
    return unary('-', multiple(first.node, -first.factor));
  const total = terms
    .filter((term) => term !== head)
    .reduce(
      (left, { node, factor }) =>
        binary(factor > 0 ? '+' : '-', left, multiple(node, Math.abs(factor))),
      head ? multiple(head.node, head.factor) : number(form.constant),
    );
  return head ? plus(total, form.constant) : total;
}

/** The expression that adds a constant to a read, such as `x+1` or `~-x`, and that constant. */
export function offsetAt(read: Site): { site: Site; amount: number } {
  const { parent } = read;
  const signs = parent?.parent?.node.kind === 'unary' && parent.parent.node.op + parent.node.op;
  if (parent?.parent && parent.node.kind === 'unary' && (signs === '-~' || signs === '~-'))
    return { site: parent.parent, amount: signs === '-~' ? 1 : -1 };
  const isSum = parent?.node.kind === 'binary' && read.index === 0 && '+-'.includes(parent.node.op);
  const term = isSum ? numberOf(parent.node.kids[1]) : undefined;
  if (!parent || term === undefined) return { site: read, amount: 0 };
  return { site: parent, amount: parent.node.op === '+' ? term : -term };
}

/** The largest sum that a site is a term of, or the site itself. */
export function sumAround(site: Site): Site {
  const { parent } = site;
  const operators = parent?.node.kind === 'binary' ? /^[-+]$/ : /^[-~]$/;
  const isTerm = parent && operators.test(parent.node.op) && !holdsText(parent.node);
  return isTerm ? sumAround(parent) : site;
}

/** A sum as a base that a variable is added to or taken from, if that is its only part in it. */
export function linearIn(sum: Node, variable: Node): { base: Node; sign: 1 | -1 } | undefined {
  for (const sign of [1, -1] as const) {
    const base = simplifiedSum(binary(sign > 0 ? '-' : '+', sum, variable));
    if (!contains(base, (each) => same(each, variable))) return { base, sign };
  }
  return undefined;
}

/** Whether a `+` in the code may join texts. */
function holdsText(code: Node): boolean {
  return contains(code, ({ kind, op, kids }) =>
    kind === 'binary'
      ? op === '+' && kids.some((kid) => kid.kind === 'string')
      : kind === 'template' || kind === 'call',
  );
}

/** The code with another expression for a variable, and the sums that held it simplified. */
export function withVariableAs(code: Node, variable: Node, value: Node): Node {
  return transform(code, (node) => {
    if (same(node, variable)) return value;
    if (node.kind !== 'binary' || (node.op !== '+' && node.op !== '-')) return undefined;
    const inner = mapKids(node, (kid) => withVariableAs(kid, variable, value));
    return inner === node || holdsText(node) ? inner : simplifiedSum(inner);
  });
}
