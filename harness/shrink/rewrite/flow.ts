import {
  type BinaryOperator,
  binary,
  isExpression,
  lastOf,
  make,
  NONE,
  type Node,
  number,
  type Of,
  series,
  stepsOf,
  withKid,
} from '../syntax/node.ts';
import { isFunction } from '../syntax/scope.ts';
import { contains, mapKids } from '../syntax/walk.ts';
import { negate } from './logic.ts';
import { LOOPS } from './rule.ts';

export const ZERO: Node = number(0);

export function returning(value: Node): Node {
  return make('exit', 'return', [value]);
}

export function isReturn(node: Node): node is Of<'exit'> & { op: 'return' } {
  return node.op === 'return';
}

export function isLoop(node: Node): boolean {
  return LOOPS.includes(node.kind);
}

export function holdsReturn(node: Node): boolean {
  return isReturn(node) || (!isFunction(node) && node.kids.some(holdsReturn));
}

/** Whether a `break` or `continue` inside the node leaves it. */
export function holdsJump(node: Node): boolean {
  if (node.kind === 'jump') return true;
  if (isLoop(node)) return contains(node, (each) => each.kind === 'jump' && each.name !== '');
  if (node.kind === 'switch') return contains(node, (each) => each.op === 'continue');
  return !isFunction(node) && node.kids.some(holdsJump);
}

/** Replaces each `return` of one function. */
export function mapReturns(node: Node, change: (value: Node) => Node): Node {
  if (isReturn(node)) return change(node.kids[0]);
  return isFunction(node) ? node : mapKids(node, (kid) => mapReturns(kid, change));
}

/** A declaration as plain assignments, or a loop's declared variable as a plain one. */
export function undeclared(node: Node): Node {
  if (node.kind !== 'declare') return node;
  return series(node.kids.filter((kid) => kid.kind === 'assign'));
}

export function loopTarget(loop: Of<'each'>): Node {
  const [target] = loop.kids;
  return target.kind === 'declare' ? target.kids[0] : target;
}

/** An arrow's code as statements with a `return`, whether it is a body or an expression. */
export function statementsOf(arrow: Of<'arrow'>): readonly Node[] {
  const body = arrow.kids[1];
  if (body.kind === 'body') return body.kids;
  const steps = stepsOf(body).flatMap((step) => (step.kind === 'eval' ? step.kids : [step]));
  const last = lastOf(steps);
  if (isExpression(last)) return [...steps.slice(0, -1), returning(last)];
  // A final loop gives the last value that its body computed, often an assigned variable.
  const final = isLoop(last) ? lastOf(stepsOf(lastOf(last.kids))) : NONE;
  return final.kind === 'assign' ? [...steps, returning(final.kids[0])] : steps;
}

/** The value of each way out of some statements. A missing one may not occur. */
export interface Exits {
  end: Node;
  return?: (value: Node) => Node;
  break?: Node;
  continue?: Node;
}

/** Statements as one expression, or undefined. What follows a partial exit is copied. */
export function toExpression(steps: readonly Node[], exits: Exits): Node | undefined {
  const [step, ...rest] = steps;
  if (!step) return exits.end;
  if (isReturn(step)) return exits.return?.(step.kids[0]);
  if (step.kind === 'jump') return step.name === '' ? exits[step.op] : undefined;
  if (step.kind === 'block') return toExpression([...step.kids, ...rest], exits);
  if (!holdsReturn(step) && !holdsJump(step)) {
    const after = toExpression(rest, exits);
    return after && series([effectOf(step), after]);
  }
  if (step.kind !== 'if') return undefined;
  const [test, then, otherwise] = step.kids;
  const yes = toExpression([...stepsOf(then), ...rest], exits);
  const no = yes && toExpression([...stepsOf(otherwise), ...rest], exits);
  return yes && no && choice(test, yes, no);
}

/** `test ? yes : no`, where a branch may be absent. */
export function choice(test: Node, yes: Node, no: Node): Node {
  if (no === NONE) return yes === NONE ? test : binary('&&', test, yes);
  if (yes === NONE) return binary('&&', negate(test), no);
  return make('conditional', '', [test, yes, no]);
}

/** A step and then a value, joined by an operator at the value's first test, where it needs no parentheses. */
export function joinedBefore(step: Node, op: BinaryOperator, value: Node): Node {
  const isLooser =
    value.kind === 'conditional' || (value.kind === 'binary' && /^(\|\|?|&&)$/.test(value.op));
  return isLooser
    ? withKid(value, 0, joinedBefore(step, op, value.kids[0]))
    : binary(op, step, value);
}

/** An expression with the effect of a statement that has no exit. */
export function effectOf(step: Node): Node {
  if (step === NONE || isExpression(step)) return step;
  if (step.kind === 'declare') return undeclared(step);
  if (step.kind === 'block') return series(step.kids.map(effectOf));
  if (step.kind === 'if')
    return choice(step.kids[0], effectOf(step.kids[1]), effectOf(step.kids[2]));
  return make('eval', '', [step]);
}

/** A `while` or `for` loop as a `for` loop without declarations in its head. */
export function asFor(loop: Node): Of<'for'> | undefined {
  if (loop.kind === 'for') return withKid(loop, 0, undeclared(loop.kids[0])) as Of<'for'>;
  if (loop.kind !== 'while') return undefined;
  return make('for', '', [NONE, loop.kids[0], NONE, loop.kids[1]]) as Of<'for'>;
}
