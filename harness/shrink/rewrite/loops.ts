import {
  array,
  assign,
  binary,
  lastOf,
  make,
  NONE,
  type Node,
  number,
  type Of,
  operatorOf,
  series,
  spread,
  stepsOf,
  withKids,
  withOp,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { isFunction } from '../syntax/scope.ts';
import { enclosing, replaceAt, sitesOf } from '../syntax/walk.ts';
import { plus } from './constant.ts';
import { asFor, choice, isLoop, toExpression, undeclared } from './flow.ts';
import { changes, isDefinition, isName, labelOf } from './functions.ts';
import { mirrored } from './logic.ts';
import { js } from './pattern.ts';
import { simplifiedSum } from './sums.ts';

/** A loop whose counter goes from `start` to just before `end`, by one. */
export interface CountedLoop {
  setup: readonly Node[];
  counter: Node;
  start: Node;
  end: Node;
  step: number;
  body: Node;
}

/** The new value that an assignment or an increment gives its target. */
export function updatedValue(node: Node): Node | undefined {
  const { kind, op, kids } = node;
  if (kind === 'prefix' || kind === 'postfix')
    return binary(op === '++' ? '+' : '-', kids[0], number(1));
  if (kind !== 'assign') return undefined;
  const operator = operatorOf(node);
  return operator ? binary(operator, ...kids) : kids[1];
}

const OPPOSITE_UPDATES: Readonly<Record<string, string>> = {
  '++': '--',
  '--': '++',
  '+=': '-=',
  '-=': '+=',
};

/** An update that takes away what the given one adds, if that is all it does. */
export function oppositeUpdate(update: Node): Node | undefined {
  const op = OPPOSITE_UPDATES[update.op];
  return op ? withOp(update, op) : undefined;
}

/** A test that also counts, such as `i--` or `i++<n`, as a plain test and an update. */
function withPlainTest(loop: Of<'for'>): readonly [test: Node, update: Node, offset: number] {
  const [, test, update] = loop.kids;
  const [first = NONE, bound = NONE] = test.kids;
  if (test.op === '--') {
    const last = number(test.kind === 'postfix' ? -1 : 0);
    return [binary('>', first, last), series([update, test]), -1];
  }
  if (test.op === '<' && first.op === '++') {
    const end = plus(bound, first.kind === 'postfix' ? 1 : 0);
    return [binary('<', first.kids[0], end), series([update, first]), 1];
  }
  if (test.op === 'in') return [js`${first}<${bound}.length`, update, 0];
  if (test.kind === 'name') return [binary('>', test, number(0)), update, 0];
  const element = test.op === '/' ? bound : test;
  if (element.kind !== 'member') return [test, update, 0];
  return [js`${element.kids[1]}<${element.kids[0]}.length`, update, 0];
}

/** Steps that end by counting, with an `i++` that is the counter's last mention taken out. */
function withCountLast(steps: readonly Node[], counter: Node): readonly Node[] {
  const code = series(steps);
  const last = sitesOf(code).findLast(({ node }) => same(node, counter))?.parent;
  if (last?.node.kind !== 'postfix' || enclosing(last, (node) => isLoop(node) || isFunction(node)))
    return steps;
  const isOwnStep = steps.includes(last.node);
  return [...stepsOf(replaceAt(last, isOwnStep ? NONE : counter)), last.node];
}

/** A comparison such as `n>i` or `i+k<=n` with the variable that `init` sets alone on its left. */
function solved(test: Of<'binary'>, init: Node): Node {
  const [left, right] = test.kids;
  if (changes(init, left)) return test;
  if (changes(init, right)) return binary(mirrored(test.op), right, left);
  const isSum = left.kind === 'binary' && left.op === '+' && changes(init, left.kids[0]);
  return isSum ? binary(test.op, left.kids[0], simplifiedSum(js`${right}-${left.kids[1]}`)) : test;
}

/** `a=b=0` as `b=0` and `a=0`. */
function separated(step: Node): Node[] {
  if (!isDefinition(step) || !isDefinition(step.kids[1])) return [step];
  const inner = separated(step.kids[1]);
  const [variable = NONE, value = NONE] = lastOf(inner).kids;
  return [...inner, assign(step.kids[0], value.kids.length === 0 ? value : variable)];
}

const countedLoops = new WeakMap<Node, CountedLoop | undefined>();

export function countedLoop(node: Node): CountedLoop | undefined {
  if (node.kind !== 'for') return undefined;
  if (!countedLoops.has(node)) countedLoops.set(node, asCounted(node));
  return countedLoops.get(node);
}

function asCounted(node: Of<'for'>): CountedLoop | undefined {
  const loop = asFor(node) as Of<'for'>;
  const [init, , , body] = loop.kids;
  const [comparison, update, offset] = withPlainTest(loop);
  if (comparison.kind !== 'binary' || !/^([<>]=?|!==?)$/.test(comparison.op)) return undefined;
  const test = solved(comparison, init);
  const [counter = NONE, bound = NONE] = test.kids;
  const setup = stepsOf(init).flatMap(separated);
  const definition = setup.filter(isDefinition).find((each) => same(each.kids[0], counter));
  if (!definition) return undefined;
  const steps = withCountLast([...stepsOf(body), ...stepsOf(update)], counter);
  const value = updatedValue(lastOf(steps));
  const step = [1, -1].find((amount) => value && same(value, plus(counter, amount)));
  if (!step) return undefined;
  return {
    setup: setup.filter((each) => each !== definition),
    counter,
    start: plus(definition.kids[1], offset),
    end: plus(bound, /^[<>]=/.test(test.op) ? step : 0),
    step,
    body: series(steps.slice(0, -1)),
  };
}

/** A loop as a `for` whose test has no effect, if it can be one. */
export function plainLoop(node: Node): Of<'for'> | undefined {
  const loop = asFor(node);
  const counted = loop && withPlainTest(loop)[2] !== 0 && countedLoop(loop);
  if (!counted) return loop;
  const { setup, counter, start, end, step, body } = counted;
  const header = [
    series([...setup, assign(counter, start)]),
    binary(step > 0 ? '<' : '>', counter, end),
  ];
  return asFor(
    withKids(loop, [...header, make('postfix', step > 0 ? '++' : '--', [counter]), body]),
  );
}

/** Two nested loops as one, each of whose rounds is a round of the inner loop or the end of it. */
export function flattened(node: Node): Of<'for'> | undefined {
  const outer = plainLoop(node);
  const steps = stepsOf(outer?.kids[3] ?? NONE).flatMap((step) => stepsOf(undeclared(step)));
  const position = steps.findIndex(isLoop);
  const inner = plainLoop(steps[position] ?? NONE);
  if (!outer || !inner) return undefined;
  const [init, test, update] = outer.kids;
  const entering = series([...steps.slice(0, position), inner.kids[0]]);
  const [round, leaving] = [
    [inner.kids[3], inner.kids[2]],
    [...steps.slice(position + 1), update, entering],
  ].map((each) => toExpression(stepsOf(series(each)), { end: NONE }));
  return (
    round &&
    leaving &&
    asFor(js`for(${series([init, entering])};${test};)${choice(inner.kids[1], round, leaving)}`)
  );
}

/** The `a` of `a.length`. */
export function measured(node: Node): Node | undefined {
  return node.kind === 'member' && labelOf(node) === 'length' ? node.kids[0] : undefined;
}

/** The list whose indices a loop runs through. */
export function listOf({ end, step }: CountedLoop): Node | undefined {
  return step > 0 ? measured(end) : undefined;
}

export function spreadOf(node: Node): Node {
  return array([spread(node)]);
}

/** The `x` of `[...x]`, or the node itself. */
export function unspread(node: Node): Node {
  const only = node.kind === 'array' && node.kids.length === 1 ? node.kids[0] : undefined;
  return only?.kind === 'spread' ? only.kids[0] : node;
}

/** The `n` of `[...Array(n)]`. */
export function rangeLength(node: Node): Node | undefined {
  const inner = unspread(node);
  return inner.kind === 'call' && isName(inner.kids[0], 'Array') ? inner.kids[1] : undefined;
}
