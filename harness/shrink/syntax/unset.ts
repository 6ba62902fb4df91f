import { lastOf, type Node } from './node.ts';
import { isFunction } from './scope.ts';

/** Code that runs only sometimes, or more than once. `end` counts the writes up to its end. */
interface Region {
  end: number;
}

interface Place {
  /** The innermost region. A write later in it cannot come before the read. */
  guard: Region;
  /** The outermost that may run again, or later. No write after it can come before the read. */
  repeat: Region | undefined;
}

const BRANCHING = new Set('if conditional switch try && || ?? &&= ||= ??= ?.'.split(' '));
const WHOLE: Region = { end: Infinity };

/**
 * The one-letter variables that are read where nothing can have set them, so that the read throws
 * if it is ever reached. It may miss some, and it does not look inside strings.
 */
export function unsetVariables(program: Node): string[] {
  const writes: string[] = [];
  const earlyReads: [name: string, place: Place][] = [];
  const declared = new Set<string>();

  function bind(target: Node, place: Place, isDeclared: boolean): void {
    const { kind, kids } = target;
    if (kind === 'name') {
      writes.push(target.name);
      if (isDeclared) declared.add(target.name);
    } else if (kind === 'member') visit(target, place);
    else if (kind === 'property') bind(kids[1], place, isDeclared);
    else if (kind === 'assign') {
      // A default may not be evaluated.
      inRegion(place, false, kids[1]);
      bind(kids[0], place, isDeclared);
    } else for (const kid of kids) bind(kid, place, isDeclared);
  }

  function inRegion({ repeat }: Place, isLoop: boolean, ...nodes: Node[]): void {
    const guard = { end: 0 };
    const inner = { guard, repeat: repeat ?? (isLoop ? guard : undefined) };
    for (const node of nodes) visit(node, inner);
    guard.end = writes.length;
  }

  function visit(node: Node, place: Place): void {
    const { kind, op, kids } = node;
    if (kind === 'name') {
      if (node.name.length === 1 && !writes.includes(node.name))
        earlyReads.push([node.name, place]);
    } else if (kind === 'assign' && op === '=') {
      if (kids[0].kind === 'member') visit(kids[0], place);
      visit(kids[1], place);
      if (kids[0].kind !== 'member') bind(kids[0], place, false);
    } else if (kind === 'params' || kind === 'declare') bind(node, place, true);
    else if (isFunction(node) || kind === 'class') {
      if (kind === 'function' || kind === 'class') bind(kids[0], place, true);
      // Nothing calls the solution's own function but the judge.
      const repeat = node === lastOf(program.kids) && kind === 'arrow' ? undefined : WHOLE;
      inRegion({ ...place, repeat }, false, ...kids);
    } else if (kind === 'for' || kind === 'while') {
      for (const kid of kids.slice(0, kind === 'for' ? 1 : 0)) visit(kid, place);
      const [test, ...rest] = kids.slice(kind === 'for' ? 1 : 0);
      inRegion(place, true, test as Node, ...rest.reverse());
    } else if (kind === 'each') {
      visit(kids[1], place);
      bind(kids[0], place, false);
      inRegion(place, true, kids[2]);
    } else if (kind === 'do') inRegion(place, true, ...kids);
    else {
      if (kind === 'try') bind(kids[1], place, true);
      const isBranching = BRANCHING.has(kind) || BRANCHING.has(op);
      for (let index = 0; index < kids.length; index++) {
        if (isBranching && index > 0) inRegion(place, false, kids[index] as Node);
        else visit(kids[index] as Node, place);
      }
    }
  }

  visit(program, { guard: WHOLE, repeat: undefined });
  const mayBeSet = ([name, { guard, repeat }]: [string, Place]): boolean =>
    declared.has(name) ||
    (repeat !== undefined && writes.slice(guard.end, repeat.end).includes(name));
  return earlyReads.filter((read) => !mayBeSet(read)).map(([name]) => name);
}
