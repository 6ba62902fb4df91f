import {
  array,
  binary,
  call,
  lastOf,
  make,
  member,
  NONE,
  type Node,
  name,
  number,
  type Of,
  raw,
  series,
  stepsOf,
  string,
  unary,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { allOf, collect, contains, sitesOf } from '../syntax/walk.ts';
import { numberOf, plus } from './constant.ts';
import { type Context, isTarget } from './context.ts';
import { asFor, loopTarget } from './flow.ts';
import { callbackCall, changes, isDefinition, labelOf, mentions, receiverOf } from './functions.ts';
import { substitute } from './logic.ts';
import { type CountedLoop, countedLoop, measured, spreadOf, updatedValue } from './loops.ts';
import { js } from './pattern.ts';
import { linearIn, simplifiedSum, withVariableAs } from './sums.ts';

/** A loop as a list and a callback. */
export interface Iteration {
  setup: readonly Node[];
  list: Node;
  params: readonly Node[];
  body: Node;
}

/** Each way to see a loop, or a call of `map`, as a list and a callback. */
export function* iterationsOf(node: Node, context: Context): Iterable<Iteration> {
  const mapping = callbackCall(node, 'map', 'forEach');
  if (mapping) {
    const [params, body] = mapping.callback.kids;
    yield { setup: mapping.extras, list: mapping.receiver, params: params.kids, body };
  }
  if (node.kind === 'each' && node.op === 'of') {
    const [, source, body] = node.kids;
    const target = loopTarget(node);
    const isIndexed =
      labelOf(source) === 'entries' && source.kids.length === 1 && target.kids.length === 2;
    const [items, params] = isIndexed
      ? [receiverOf(source), target.kids.toReversed()]
      : [source, [target]];
    for (const list of [items, spreadOf(items)]) yield { setup: [], list, params, body };
  }
  if (node.kind === 'each' && node.op === 'in') {
    const [, source, body] = node.kids;
    const [element, index] = [context.fresh(), loopTarget(node)];
    const list = isDefinition(source) ? source.kids[0] : source;
    yield {
      setup: [],
      list: source,
      params: [element, index],
      body: substitute(body, member(list, index), element),
    };
  }
  const counted = countedLoop(node);
  const loop = asFor(node);
  if (counted) yield* countedIterations(counted, context);
  else if (loop) yield* piecewiseIterations(loop, context.fresh());
}

/** A loop that divides a number down or strides through a text, as one over its digits or its slices. */
function* piecewiseIterations(loop: Of<'for'>, piece: Node): Iterable<Iteration> {
  const [init, test, update, round] = loop.kids;
  const steps = [...stepsOf(round), ...stepsOf(update)];
  const [variable = NONE] = lastOf(steps).kids;
  const next = updatedValue(lastOf(steps));
  if (!next || variable.kind !== 'name' || !mentions(test, variable)) return;
  const start = stepsOf(init).find((step) => isDefinition(step) && same(step.kids[0], variable));
  const [setup, code] = [
    stepsOf(init).filter((step) => step !== start),
    series(steps.slice(0, -1)),
  ];
  const [operation] = allOf('binary', next).filter(({ kids }) => same(kids[0], variable));
  if (!operation) return;
  const amount = operation.op === '>>' ? number(2) : operation.kids[1];
  if (operation.op === '+') {
    const isSlice = (node: Node): boolean =>
      node.kind === 'call' &&
      /^s(lice|ubstr)/.test(labelOf(node)) &&
      same(node.kids[1] ?? NONE, variable);
    const [slice] = collect(code, isSlice);
    if (!slice) return;
    const width = numberOf(amount);
    const regex = width
      ? raw('regex', width === 2 ? '/..?/g' : `/.{1,${width}}/g`)
      : js`RegExp(${make('template', '', [string('.{1,'), amount, string('}')])},"g")`;
    yield {
      setup,
      list: js`${receiverOf(slice)}.match(${regex})`,
      params: [piece],
      body: substitute(code, slice, piece),
    };
    return;
  }
  const digit = unary('+', piece);
  const body = substitute(
    substitute(code, js`${variable}%${amount}`, digit),
    js`${variable}&1`,
    digit,
  );
  if (body === code || mentions(body, variable)) return;
  const whole = start?.kids[1] ?? variable;
  const digits = spreadOf(
    numberOf(amount) === 10 ? js`${whole}+""` : js`${whole}.toString(${amount})`,
  );
  for (const list of [digits, js`${digits}.reverse()`])
    yield { setup, list, params: [piece], body };
}

const MOST_SPELLED_OUT = 4;

/** The lists that some code looks up at an index, and that it does not store into. */
export function listsIndexedBy(index: Node, code: Node): Node[] {
  const lists = sitesOf(code).flatMap((site) => {
    const [list = NONE, key = NONE] = site.node.kids;
    const isLookup = site.node.kind === 'member' && same(key, index) && !isTarget(site);
    const isOutside = (each: Node): boolean => !same(each, index) && !changes(code, each);
    return isLookup && !contains(list, (each) => !isOutside(each)) ? [list] : [];
  });
  return lists.filter((list, at) => lists.findIndex((other) => same(other, list)) === at);
}

/** A rising loop as one over the part of a list that it reads, or over a part that is as long. */
function* slicedIterations(
  { setup, counter, start, end, body }: CountedLoop,
  element: Node,
): Iterable<Iteration> {
  if (measured(end)) return;
  for (const list of listsIndexedBy(counter, body)) {
    const code = substitute(body, member(list, counter), element);
    if (numberOf(start) === 0 && end.kind === 'name')
      yield { setup, list, params: [element, counter], body: js`if(${counter}<${end})${code}` };
    if (mentions(code, counter)) continue;
    const slice = js`${list}.slice(${start},${end})`;
    for (const each of [slice, spreadOf(slice)])
      yield { setup, list: each, params: [element], body: code };
  }
  const [length] = collect(end, (node) => measured(node) !== undefined);
  const line = length && linearIn(binary('-', end, start), length);
  if (line?.sign !== 1 || numberOf(line.base) !== undefined) return;
  const list = js`${length?.kids[0] ?? NONE}.slice(${simplifiedSum(unary('-', line.base))})`;
  const code = withVariableAs(body, counter, simplifiedSum(binary('+', counter, start)));
  for (const each of [list, spreadOf(list)])
    yield { setup, list: each, params: [element, counter], body: code };
}

function* countedIterations(counted: CountedLoop, context: Context): Iterable<Iteration> {
  const { setup, counter, start, end, step } = counted;
  const element = context.fresh();
  function over(list: Node, body: Node): Iteration {
    return {
      setup,
      list,
      params: mentions(body, counter) ? [element, counter] : [element],
      body,
    };
  }
  const isFromOne = step > 0 && numberOf(start) === 1;
  const shifted = isFromOne
    ? withVariableAs(counted.body, counter, plus(counter, 1))
    : counted.body;
  // A list that is looked up in each round is likely to be as long as the loop.
  if (step > 0 && (isFromOne || numberOf(start) === 0)) {
    for (const list of listsIndexedBy(counter, shifted).slice(0, 2)) {
      if (same(list, measured(end) ?? NONE)) continue;
      const code = substitute(shifted, member(list, counter), element);
      yield* [over(list, code), over(spreadOf(list), code)];
    }
  }
  // The order of the rounds often makes no difference.
  const upwards = { ...counted, start: plus(end, 1), end: plus(start, 1) };
  yield* slicedIterations(step > 0 ? counted : upwards, element);
  const [first = 0, stop = Infinity] = [numberOf(start) ?? -Infinity, numberOf(end)];
  if (Math.abs(stop - first) <= MOST_SPELLED_OUT) {
    const values = Array.from({ length: (stop - first) * step }, (_, at) =>
      number(first + at * step),
    );
    yield { setup, list: array(values), params: [counter], body: counted.body };
  }
  const source = measured(step > 0 ? end : plus(start, 1)) ?? measured(plus(end, 1));
  if (source) {
    const at = (index: Node): Node => substitute(counted.body, member(source, index), element);
    for (const list of [source, spreadOf(source)]) {
      yield over(list, at(counter));
      if (step < 0) yield over(js`${list}.reverse()`, at(counter));
      else if (!measured(end)) yield over(js`${list}.slice(1)`, at(plus(counter, 1)));
      else if (numberOf(start) !== 0) {
        yield over(
          js`${list}.slice(${start})`,
          withVariableAs(at(counter), counter, binary('+', counter, start)),
        );
        yield over(list, js`if(${counter}>${plus(start, -1)})${at(counter)}`);
      }
    }
    return;
  }
  const [low, high] = step > 0 ? [start, end] : [end, start];
  const offset = numberOf(low);
  const length = offset === undefined ? binary('-', high, low) : plus(high, -offset);
  const rising = offset === undefined ? binary('+', counter, start) : plus(counter, offset);
  const body = substitute(counted.body, counter, step > 0 ? rising : binary('-', start, counter));
  yield over(spreadOf(call(name('Array'), [length])), body === NONE ? number(0) : body);
}
