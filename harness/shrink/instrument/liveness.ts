import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';

const LOOPS = /^(?:For|ForIn|ForOf|While|DoWhile)Statement$/;

/** The parts that may run after a child of this node, in the order in which they would. */
function laterParts(parent: AnyNode, child: AnyNode): (AnyNode | null | undefined)[] {
  if (parent.type === 'BlockStatement' || parent.type === 'Program')
    return parent.body.filter(({ start }) => start >= child.end);
  if (parent.type === 'ForStatement') return [parent.update, parent.test, parent.body];
  if (!LOOPS.test(parent.type) || !('body' in parent)) return [];
  return ['test' in parent ? parent.test : undefined, parent.body as AnyNode];
}

/** What some code first does with a variable. An assignment counts as done at its end. */
function firstUse(root: AnyNode, name: string): 'read' | 'write' | undefined {
  const uses: { at: number; use: 'read' | 'write' }[] = [];
  fullAncestor(root, (each, _, ancestors) => {
    const [node, parent] = [each as AnyNode, ancestors.at(-2) as AnyNode | undefined];
    if (node.type !== 'Identifier' || node.name !== name) return;
    const isAssigned =
      (parent?.type === 'AssignmentExpression' &&
        parent.operator === '=' &&
        parent.left === node) ||
      (parent?.type === 'VariableDeclarator' && parent.id === node);
    uses.push(isAssigned ? { at: parent.end, use: 'write' } : { at: node.start, use: 'read' });
  });
  return uses.sort((first, second) => first.at - second.at)[0]?.use;
}

/**
 * Whether the value that a statement leaves in a variable seems to be read. `ancestors` end with
 * the statement. It takes every assignment to run, which at worst makes a proposal that fails.
 */
export function isLiveAfter(ancestors: readonly AnyNode[], name: string): boolean {
  for (let depth = ancestors.length - 1; depth > 0; depth--) {
    const [parent, child] = [ancestors[depth - 1] as AnyNode, ancestors[depth] as AnyNode];
    if (parent.type.includes('Function')) return false;
    for (const part of laterParts(parent, child)) {
      const use = part && firstUse(part, name);
      if (use) return use === 'read';
    }
  }
  return false;
}
