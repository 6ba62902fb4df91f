import {
  array,
  assign,
  binary,
  call,
  make,
  member,
  NONE,
  type Node,
  number,
  series,
  spread,
  stepsOf,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Context } from './context.ts';
import { asFor, choice, type Exits, loopTarget, toExpression, undeclared, ZERO } from './flow.ts';
import { mentions } from './functions.ts';
import { flattened, plainLoop, updatedValue } from './loops.ts';
import { absorbed } from './recursion.ts';

/** A loop as what runs first, the test, and the steps of one round. */
export interface Cycle {
  setup: readonly Node[];
  test: Node;
  body: Node;
  update: readonly Node[];
  /** A parameter that is taken apart into its first element and the rest. */
  split?: { list: Node; pattern: Node };
}

export function* cyclesOf(node: Node, context: Context): Iterable<Cycle> {
  const forms = new Set([asFor(node), plainLoop(node), flattened(node)]);
  for (const loop of [...forms].filter((each) => each !== undefined)) {
    const [init, test, update, body] = loop.kids;
    yield {
      setup: stepsOf(init),
      test: test === NONE ? number(1) : test,
      body,
      update: stepsOf(update),
    };
  }
  if (node.kind !== 'each' || node.op !== 'of') return;
  const [, list, body] = node.kids;
  const [element, index] = [loopTarget(node), context.fresh(1)];
  const next = assign(element, member(list, index));
  const counting = {
    setup: [assign(index, ZERO)],
    body,
    update: [make('assign', '+=', [index, number(1)])],
  };
  yield { ...counting, test: next };
  if (list.kind !== 'name') return;
  const split = { list, pattern: array([element, spread(list)]) };
  yield { setup: [], test: element, body, update: [], split };
  yield { setup: [], test: binary('/', number(1), element), body, update: [], split };
}

/** The call that starts the next round, with the final simple updates moved into its arguments. */
function nextRound(self: Node, variables: readonly Node[], steps: readonly Node[]): Node {
  const args = [...variables];
  let remaining = steps.length;
  for (; remaining > 0; remaining--) {
    const step = steps[remaining - 1] as Node;
    const [target = NONE] = step.kids;
    const position = variables.findIndex((each) => same(each, target));
    const value = updatedValue(step);
    const isRead = args.some((arg, index) => index !== position && mentions(arg, target));
    if (position < 0 || !value || isRead || args[position] !== variables[position]) break;
    args[position] = value;
  }
  // A choice between updates becomes a choice between calls.
  const choosing = steps[remaining - 1];
  if (choosing?.kind === 'conditional' && remaining === steps.length)
    return series([...steps.slice(0, -1), absorbed(choosing, call(self, args))]);
  return series([...steps.slice(0, remaining), call(self, args)]);
}

/** The body of a function that runs the rounds of a loop, and then gives `after`. */
export function recursion(
  self: Node,
  variables: readonly Node[],
  cycle: Cycle,
  after: Node,
): Node | undefined {
  const steps = stepsOf(cycle.body).map(undeclared);
  const exits = (end: Node): Exits => ({
    end,
    continue: end,
    break: after,
    return: (value) => value,
  });
  const plain = toExpression(steps, { end: NONE });
  const next = nextRound(self, variables, [...stepsOf(plain ?? NONE), ...cycle.update]);
  const round = plain ? next : toExpression(steps, exits(next));
  return round && choice(cycle.test, round, after);
}
