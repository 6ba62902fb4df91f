import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';

/** A read from a variable that has no effect. */
export interface Operand {
  start: number;
  end: number;
  /** The variable that it reads from. */
  holder: string;
}

const MOST_OPERANDS = 5;
const READERS = /^(?:at|charAt|charCodeAt|codePointAt)$/;
const INERT = /^(?:Identifier|Literal|(?:Binary|Member)Expression)$/;

/** The variable at the root of an index, a field, or a call that only reads an item. */
function holderOf(node: AnyNode): string | undefined {
  const member = node.type === 'CallExpression' ? node.callee : node;
  if (member.type !== 'MemberExpression') return undefined;
  const { object, property } = member;
  if (member !== node && !(property.type === 'Identifier' && READERS.test(property.name)))
    return undefined;
  return object.type === 'Identifier' ? object.name : holderOf(object);
}

function isInert(node: AnyNode): boolean {
  if (node.type === 'UnaryExpression') return node.operator !== 'delete';
  return INERT.test(node.type) || holderOf(node) !== undefined;
}

/** The reads inside an expression that stands apart from any callback of its own. */
export function operandsOf(root: AnyNode): Operand[] {
  const [reads, callees, impure]: [Operand[], number[], AnyNode[]] = [[], [], []];
  full(root, (each) => {
    const node = each as AnyNode;
    const { start, end } = node;
    const holder = holderOf(node);
    if (holder && node !== root) reads.push({ start, end, holder });
    if (node.type === 'CallExpression') callees.push(node.callee.end);
    if (node.type === 'TaggedTemplateExpression') callees.push(node.tag.end);
    if (!isInert(node)) impure.push(node);
  });
  if (impure.some(({ type }) => type.includes('Function'))) return [];
  const isPure = ({ start, end }: Operand): boolean =>
    !impure.some((node) => node.start >= start && node.end <= end);
  return reads
    .filter((read) => isPure(read) && !callees.includes(read.end))
    .slice(0, MOST_OPERANDS);
}
