import type { AnyNode, Program } from 'acorn';
import { nodesIn, writtenBy } from './nodes.ts';

const SHORTEST_TABLE = 20;
const LITERALS = /^(?:Array|Object)Expression$|^Literal$/;

function definitionIn(node: AnyNode): [target: AnyNode, value: AnyNode] | undefined {
  if (node.type === 'VariableDeclarator' && node.init) return [node.id, node.init];
  return node.type === 'AssignmentExpression' ? [node.left, node.right] : undefined;
}

/** For each variable that holds a long literal and never changes: the literal's length for each read of it. */
export function tableSharesIn(tree: Program): Map<string, number> {
  const nodes = nodesIn(tree);
  const shares = new Map<string, number>();
  for (const node of nodes) {
    const [target, value] = definitionIn(node) ?? [];
    if (target?.type !== 'Identifier' || !value || !LITERALS.test(value.type)) continue;
    const length = value.end - value.start;
    if (length < SHORTEST_TABLE) continue;
    const isChanged = nodes.some((each) => each !== node && writtenBy(each) === target.name);
    const reads = nodes.filter(
      (each) => each.type === 'Identifier' && each.name === target.name && each !== target,
    );
    if (!isChanged && reads.length > 0) shares.set(target.name, length / reads.length);
  }
  return shares;
}
