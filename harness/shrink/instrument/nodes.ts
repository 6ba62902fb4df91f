import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';

const MUTATORS = /^(?:push|pop|shift|unshift|splice|sort|reverse|fill|add|set|forEach)$/;

export function nodesIn(root: AnyNode): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(root, (node) => nodes.push(node as AnyNode));
  return nodes;
}

/** The variable that a node assigns or changes in place. */
export function writtenBy(node: AnyNode): string | undefined {
  let target: AnyNode | undefined;
  if (node.type === 'AssignmentExpression') target = node.left;
  if (node.type === 'UpdateExpression') target = node.argument;
  if (node.type === 'CallExpression' && node.callee.type === 'MemberExpression') {
    const { object, property } = node.callee;
    if (property.type === 'Identifier' && MUTATORS.test(property.name)) target = object;
  }
  while (target?.type === 'MemberExpression') target = target.object;
  return target?.type === 'Identifier' ? target.name : undefined;
}
