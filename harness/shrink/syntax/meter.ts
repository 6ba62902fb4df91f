import { METER } from '../../languages/javascript/sandbox/screen-protocol.ts';
import {
  arrow,
  assign,
  call,
  isExpression,
  lastOf,
  make,
  NONE,
  type Node,
  name,
  number,
  series,
  unary,
  withKid,
} from './node.ts';
import { contains, mapKids } from './walk.ts';

const STEP = call(name(METER.step), []);
const ENTER = call(name(METER.enter), []);
const LEAVE = name(METER.leave);
const VALUE = name('$$value');
const FORGET = assign(VALUE, unary('void', number(0)));

/**
 * The same code, counting its loop rounds and calls. A limit on these stops a runaway candidate in
 * microseconds and always at the same point, which a timer cannot do.
 */
export function metered(node: Node): Node {
  node.metered ??= withMeter(mapKids(node, metered));
  return node.metered;
}

/** The statement, noting what `eval` would give if it ended there. Nothing if that is not simple. */
function noted(node: Node): Node | undefined {
  if (node === NONE) return node;
  if (isExpression(node)) return assign(VALUE, node);
  if (node.kind === 'block') {
    const last = lastOf(node.kids);
    const ending = last.kind === 'declare' ? undefined : noted(last);
    return ending && withKid(node, node.kids.length - 1, ending);
  }
  if (node.kind === 'if') {
    const [test, ...branches] = node.kids;
    const [then, otherwise] = branches.map(noted);
    return then && otherwise && series([FORGET, make('if', '', [test, then, otherwise])]);
  }
  if (node.kind !== 'for' && node.kind !== 'each' && node.kind !== 'while') return undefined;
  const body = noted(lastOf(node.kids));
  return body && series([FORGET, withKid(node, node.kids.length - 1, body)]);
}

/** `eval` makes every variable around it slow, so a function stands in for it where one can. */
function withoutEval(node: Node): Node {
  const ending = noted(lastOf(node.kids));
  const leaves = ({ kind, op }: Node): boolean =>
    kind === 'exit' || kind === 'yield' || op === 'await';
  const declares = ({ kind, op }: Node): boolean => kind === 'define' || op === 'var';
  const jumps = ({ kind }: Node): boolean => kind === 'jump';
  if (
    !ending ||
    contains(ending, jumps) ||
    contains(node, (each) => leaves(each) || declares(each))
  )
    return node;
  const body = make('body', '', [
    ...node.kids.slice(0, -1),
    ending,
    make('exit', 'return', [VALUE]),
  ]);
  return call(arrow([VALUE], body), []);
}

function withMeter(node: Node): Node {
  const { kind, kids } = node;
  if (kind === 'eval') return withoutEval(node);
  if (kind === 'for')
    return withKid(node, 1, series([STEP, kids[1] === NONE ? number(1) : kids[1]]));
  if (kind === 'while') return withKid(node, 0, series([STEP, kids[0]]));
  if (kind === 'do') return withKid(node, 1, series([STEP, kids[1]]));
  if (kind === 'each') return withKid(node, 2, series([STEP, kids[2]]));
  if (kind !== 'arrow' && kind !== 'function' && kind !== 'method') return node;
  const slot = kids.length - 1;
  const body = kids[slot] as Node;
  if (body.kind !== 'body') return withKid(node, slot, call(LEAVE, [ENTER, body]));
  const guarded = make('try', '', [body, NONE, NONE, make('body', '', [call(LEAVE, [])])]);
  return withKid(node, slot, make('body', '', [ENTER, guarded]));
}
