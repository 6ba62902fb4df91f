import {
  array,
  arrow,
  assign,
  type BinaryOperator,
  binary,
  lastOf,
  NONE,
  type Node,
  name,
  number,
  series,
  spread,
  string,
  unary,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { collect, contains, type Edit, isWithin, type Site } from '../syntax/walk.ts';
import { evaluate, numberOf } from './constant.ts';
import { type Context, isStep } from './context.ts';
import { choice, ZERO } from './flow.ts';
import {
  bare,
  callbackCall,
  isDefinition,
  isName,
  labelOf,
  methodCall,
  receiverOf,
} from './functions.ts';
import { negate } from './logic.ts';
import { rangeLength, unspread, updatedValue } from './loops.ts';
import { js } from './pattern.ts';
import type { Rewrite } from './rule.ts';
import { termsOf } from './text.ts';

type Extreme = 'max' | 'min';

/** A variable that a loop or a recursion adds pieces to: items of a list, text or numbers. */
export interface Accumulator {
  target: Node;
  /** `list`, or the function or the operator that joins the pieces. */
  join: 'list' | Extreme | BinaryOperator;
  /** Whether each piece goes before the earlier ones. */
  isReversed: boolean;
  /** Whether the pieces take the place of what it started with. */
  isOverwriting?: boolean;
}

type Addition = Accumulator & { piece: Node };

function isExtreme(join: string): join is Extreme {
  return join === 'max' || join === 'min';
}

/** `m=Math.max(m,x)`, `m=x>m?x:m` or `x>m&&(m=x)`. */
function extremeOf(step: Node): Addition | undefined {
  const isGuarded = step.kind === 'conditional' ? step.kids[2].kids.length === 0 : step.op === '&&';
  const store = isGuarded ? (step.kids[1] as Node) : step;
  if (!isDefinition(store)) return undefined;
  const [target, value] = store.kids;
  const method = labelOf(value);
  const test = isGuarded
    ? (step.kids[0] as Node)
    : value.kind === 'conditional'
      ? value.kids[0]
      : NONE;
  const operands = isExtreme(method) ? value.kids.slice(1) : /^[<>]/.test(test.op) ? test.kids : [];
  const position = operands.findIndex((each) => same(each, target));
  const piece = operands[1 - position];
  if (!piece || position < 0 || operands.length !== 2) return undefined;
  if (isExtreme(method)) return { target, join: method, isReversed: false, piece };
  const outcomes = isGuarded ? [value, target] : value.kids.slice(1);
  const chosen = outcomes.findIndex((each) => same(each, bare(piece)));
  if (chosen < 0 || !same(outcomes[1 - chosen] ?? NONE, target)) return undefined;
  const isLarger = (test.op[0] === '>') === (position === 1);
  const join = isLarger === (chosen === 0) ? 'max' : 'min';
  return { target, join, isReversed: false, piece: isDefinition(piece) ? piece.kids[1] : piece };
}

/** A step that adds a piece. The piece of a list is a list. */
function additionOf(step: Node): Addition | undefined {
  const extreme = extremeOf(step);
  if (extreme) return extreme;
  if (step.kind === 'call') {
    const method = labelOf(step);
    if (method !== 'push' && method !== 'add' && method !== 'unshift') return undefined;
    const piece = array(step.kids.slice(1));
    return { target: receiverOf(step), join: 'list', isReversed: method === 'unshift', piece };
  }
  const [target = NONE] = step.kids;
  const value = updatedValue(step);
  if (value?.kind !== 'array' && value?.kind !== 'binary') return undefined;
  if (value.kind === 'binary' && value.op === '-' && same(value.kids[0], target))
    return { target, join: '+', isReversed: false, piece: unary('-', value.kids[1]) };
  if (value.kind === 'binary' && !/^([+*&|^]|&&|\|\|)$/.test(value.op)) return undefined;
  const parts = value.kind === 'array' ? value.kids : termsOf(value);
  const own = value.kind === 'array' ? spread(target) : target;
  const isReversed = !same(parts[0] ?? NONE, own);
  if (isReversed && !same(lastOf(parts), own)) return undefined;
  const rest = isReversed ? parts.slice(0, -1) : parts.slice(1);
  return value.kind === 'array'
    ? { target, join: 'list', isReversed, piece: array(rest) }
    : { target, join: value.op, isReversed, piece: rest.reduce((a, b) => binary(value.op, a, b)) };
}

export function accumulatorsIn(code: Node): Accumulator[] {
  const all = collect(code, () => true).flatMap((step) => additionOf(step) ?? []);
  return all.filter(
    ({ target }, index) => all.findIndex((other) => same(other.target, target)) === index,
  );
}

/** The assignment that last set an accumulator before a site, or in the head of its loop. */
export function startOf({ target }: Accumulator, site: Site, context: Context): Site | undefined {
  const end = site.node.kind === 'for' ? (site.kids[0] as Site).end : site.order;
  const isStart = ({ node, parent }: Site): boolean =>
    node.op === '=' &&
    !extremeOf(parent?.node ?? NONE) &&
    same(node.kids[0], target) &&
    !additionOf(node);
  return (
    context.sites.slice(0, end).findLast(isStart) ??
    site.kids.find(isStart) ??
    context.sites.slice(site.end).find(isStart)
  );
}

/** The piece that changes nothing. `initial` tells text from numbers. */
export function emptyOf({ join }: Accumulator, initial: Node): Node {
  if (join === 'list') return array([]);
  if (isExtreme(join)) return initial;
  if (join === '+') return numberOf(initial) === undefined ? string('') : ZERO;
  return join === '*' || join[0] === '&' ? number(1) : ZERO;
}

/** An earlier and a later piece as one. */
export function combined({ join, isReversed }: Accumulator, earlier: Node, later: Node): Node {
  const [left, right] = isReversed ? [later, earlier] : [earlier, later];
  const itemsOf = (list: Node): readonly Node[] =>
    list.kind === 'array' ? list.kids : [spread(list)];
  if (join === 'list') return unspread(array([...itemsOf(left), ...itemsOf(right)]));
  if (isExtreme(join)) return js`Math[${string(join)}](${left},${right})`;
  if (join !== '+') return binary(join, left, right);
  return evaluate(left) === '' ? right : evaluate(right) === '' ? left : binary('+', left, right);
}

/** Code that adds to an accumulator, as an expression for all that it adds. */
export function pieceOf(code: Node, accumulator: Accumulator, empty: Node): Node | undefined {
  const { kind, op, kids } = code;
  const touches = (node: Node): boolean => contains(node, (each) => same(each, accumulator.target));
  const inner = (node: Node): Node | undefined => pieceOf(node, accumulator, empty);
  if (!touches(code)) return kids.length === 0 ? empty : series([code, empty]);
  const addition = additionOf(code);
  if (addition && same(addition.target, accumulator.target))
    return addition.join === accumulator.join && !touches(addition.piece)
      ? addition.piece
      : undefined;
  if (kind === 'conditional' || op === '&&' || op === '||') {
    const [test = NONE, first = NONE, second = NONE] = kids;
    const [yes, no] = (op === '||' ? [second, first] : [first, second]).map(inner);
    return yes && no && !touches(test) ? choice(test, yes, no) : undefined;
  }
  const mapping = callbackCall(code, 'map', 'forEach');
  if (mapping && !touches(mapping.receiver) && !accumulator.isReversed) {
    const [params, body] = mapping.callback.kids;
    const piece = inner(body);
    const [all] = piece ? mapped(mapping.receiver, params.kids, piece, accumulator, empty) : [];
    return all && series([...mapping.extras, all]);
  }
  if (kind !== 'sequence') return undefined;
  const position = kids.findIndex(touches);
  const [piece, later] = [inner(kids[position] as Node), series(kids.slice(position + 1))];
  const more = touches(later) ? inner(later) : later;
  if (!piece || !more) return undefined;
  const whole = touches(later) ? combined(accumulator, piece, more) : js`[${piece},${later}][0]`;
  return series([...kids.slice(0, position), later === NONE ? piece : whole]);
}

/** Changes each expression whose value may become that of a piece. */
export function mapOutcomes(piece: Node, change: (outcome: Node) => Node): Node {
  const { kind, kids } = piece;
  const inner = (node: Node): Node => mapOutcomes(node, change);
  if (kind === 'conditional') return choice(kids[0], inner(kids[1]), inner(kids[2]));
  if (kind === 'sequence') return withKid(piece, kids.length - 1, inner(lastOf(kids)));
  const isFirstOfList = kind === 'member' && kids[0].kind === 'array' && numberOf(kids[1]) === 0;
  return isFirstOfList
    ? withKid(piece, 0, withKid(kids[0], 0, inner(kids[0].kids[0] ?? NONE)))
    : change(piece);
}

function outcomesOf(piece: Node): Node[] {
  const outcomes: Node[] = [];
  mapOutcomes(piece, (outcome) => {
    outcomes.push(outcome);
    return outcome;
  });
  return outcomes;
}

function isSingle({ kind, kids }: Node): boolean {
  return kind === 'array' && kids.length === 1 && kids[0]?.kind !== 'spread';
}

/** Ways to join the piece of each item of a list, the likeliest first. */
export function mapped(
  list: Node,
  params: readonly Node[],
  piece: Node,
  { join }: Accumulator,
  empty: Node,
): Node[] {
  const run = (method: string, code: Node): Node => methodCall(list, method, [arrow(params, code)]);
  if (join === '||' || join === '&&') return [run(join === '||' ? 'some' : 'every', piece)];
  if (isExtreme(join)) {
    const inner = lastOf(piece.kids);
    const isNested = labelOf(piece) === join && piece.kids.length === 2 && inner.kind === 'spread';
    const all = spread(isNested ? run('flatMap', inner.kids[0]) : run('map', piece));
    return [[all], [empty, all]].map((args) => methodCall(name('Math'), join, args));
  }
  if (empty.kind === 'string') return [js`${run('map', piece)}.join("")`];
  if (join !== 'list') return [js`eval(${run('map', piece)}.join(${string(join)}))`];
  const outcomes = outcomesOf(piece);
  const items = mapOutcomes(piece, (each) => (isSingle(each) ? lastOf(each.kids) : unspread(each)));
  if (outcomes.every(isSingle)) return [run('map', items)];
  const kept = array(params.slice(0, 1));
  if (!outcomes.every((each) => same(each, empty) || same(each, kept)))
    return [run('flatMap', items), run('flatMap', piece)];
  const test = mapOutcomes(piece, (each) => number(same(each, kept) ? 1 : 0));
  if (
    test.kind !== 'conditional' ||
    test.kids[1].kind !== 'number' ||
    test.kids[2].kind !== 'number'
  )
    return [run('filter', test)];
  return [run('filter', test.kids[1].value ? test.kids[0] : negate(test.kids[0]))];
}

/**
 * The edits that put one expression for all its pieces in the place of the code that added them:
 * where the accumulator is read, if that is in one place, and where the code stood.
 */
export function* collecting(
  all: Node,
  accumulator: Accumulator,
  { site, start, setup }: { site: Site; start: Site; setup: readonly Node[] },
  context: Context,
): Iterable<Rewrite> {
  const { target } = accumulator;
  const initial = lastOf(start.node.kids);
  const isSet = isName(initial.kids[0] ?? NONE, 'Set');
  const first = isSet ? (initial.kids[1] ?? array([])) : initial;
  const isBlank =
    accumulator.isOverwriting ||
    same(first, emptyOf(accumulator, first)) ||
    rangeLength(first) ||
    first.kind === 'new';
  const joined = isBlank ? all : combined(accumulator, first, all);
  const whole = isSet ? js`new Set(${joined})` : joined;
  const steps = setup.filter((step) => !same(step, start.node));
  if (!isStep(start) && !isWithin(start, site)) {
    if (!isSet) yield series([...setup, assign(target, combined(accumulator, target, all))]);
    return;
  }
  const unset: Edit[] = isWithin(start, site) ? [] : [[start, undefined]];
  yield [[site, series([...steps, assign(target, whole)])], ...unset];
  const reads = context.reads(target).filter((read) => !isWithin(read, site));
  const [read] = reads;
  if (!read || reads.length > 1) return;
  if (isStep(site)) yield [[site, series(steps)], [read, whole], ...unset];
  else if (read.parent && read.parent === site.parent)
    yield [[read.parent, series([...steps, whole])], ...unset];
}
