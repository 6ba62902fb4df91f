import { array, binary, call, member, NONE, type Node, name, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { contains, sitesOf } from '../syntax/walk.ts';
import { numberOf, plus } from './constant.ts';
import { type Context, isTarget } from './context.ts';
import { loopTarget } from './flow.ts';
import { callbackCall, changes, isDefinition, mentions } from './functions.ts';
import { substitute } from './logic.ts';
import { type CountedLoop, countedLoop, measured, spreadOf } from './loops.ts';
import { js } from './pattern.ts';
import { withVariableAs } from './sums.ts';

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
    for (const list of [source, spreadOf(source)])
      yield { setup: [], list, params: [loopTarget(node)], body };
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
  if (counted) yield* countedIterations(counted, context);
}

const MOST_SPELLED_OUT = 4;

/** The lists that some code looks up at an index, and that it does not store into. */
export function listsIndexedBy(index: Node, code: Node): Node[] {
  const lists = sitesOf(code).flatMap((site) => {
    const [list = NONE, key = NONE] = site.node.kids;
    const isLookup = site.node.kind === 'member' && same(key, index) && !isTarget(site);
    const isOutside = (each: Node): boolean =>
      !same(each, index) && !changes(code, each) && each.kind !== 'call';
    return isLookup && !contains(list, (each) => !isOutside(each)) ? [list] : [];
  });
  return lists.filter((list, at) => lists.findIndex((other) => same(other, list)) === at);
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
      yield over(list, substitute(shifted, member(list, counter), element));
    }
  }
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
