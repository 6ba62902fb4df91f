import { binary, type Node, number, string, unary } from '../syntax/node.ts';

export type Primitive = string | number | boolean | undefined | null;

// The operators coerce their operands as JavaScript does, whatever the types here say.
type Unary = (operand: number) => Primitive;
type Binary = (left: number, right: number) => Primitive;

const UNARY_OPERATORS: Readonly<Record<string, Unary>> = {
  '-': (a) => -a,
  '+': (a) => +a,
  '~': (a) => ~a,
  '!': (a) => !a,
};

const BINARY_OPERATORS: Readonly<Record<string, Binary>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  '**': (a, b) => a ** b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '&&': (a, b) => a && b,
  '||': (a, b) => a || b,
  // biome-ignore lint/suspicious/noDoubleEquals: this is the loose operator
  '==': (a, b) => a == b,
  // biome-ignore lint/suspicious/noDoubleEquals: this is the loose operator
  '!=': (a, b) => a != b,
};

/** The value of an expression that is made of literals, or undefined. */
export function evaluate(node: Node): Primitive {
  const { kind, op, kids } = node;
  if (kind === 'number') return node.value;
  if (kind === 'string') return node.value;
  if (kind === 'atom')
    return node.source === 'true' || (node.source === 'false' ? false : undefined);
  if (kind === 'call' && kids[0].kind === 'member') {
    const [text, method] = kids[0].kids;
    const isCode =
      text.kind === 'string' && /^c(harCodeAt|odePointAt)$/.test(String(evaluate(method)));
    return isCode && (!kids[1] || evaluate(kids[1]) === 0) ? text.value.codePointAt(0) : undefined;
  }
  if (kind !== 'unary' && kind !== 'binary') return undefined;
  const left = evaluate(kids[0]) as number | undefined;
  if (left === undefined) return undefined;
  if (kind === 'unary') return UNARY_OPERATORS[op]?.(left);
  const right = evaluate(kids[1]) as number | undefined;
  return right === undefined ? undefined : BINARY_OPERATORS[op]?.(left, right);
}

export function numberOf(node: Node): number | undefined {
  const value = evaluate(node);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export function literal(value: Primitive): Node | undefined {
  if (typeof value === 'string') return string(value);
  if (typeof value === 'boolean') return unary('!', number(value ? 0 : 1));
  return typeof value === 'number' && Number.isFinite(value) ? number(value) : undefined;
}

/** `node + amount`, folded into a constant that is already there. */
export function plus(node: Node, amount: number): Node {
  const value = numberOf(node);
  if (value !== undefined) return number(value + amount);
  if (node.kind === 'binary' && (node.op === '+' || node.op === '-')) {
    const term = numberOf(node.kids[1]);
    if (term !== undefined) return plus(node.kids[0], amount + (node.op === '+' ? term : -term));
  }
  return amount === 0 ? node : binary(amount < 0 ? '-' : '+', node, number(Math.abs(amount)));
}
