import {
  array,
  lastOf,
  NONE,
  type Node,
  name,
  type Of,
  series,
  spread,
  withKids,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { writtenBy } from '../syntax/scope.ts';
import { isWithin, type Site, type SiteOf, transform } from '../syntax/walk.ts';
import { type Accumulator, combined, pieceOf } from './accumulators.ts';
import { numberOf } from './constant.ts';
import type { Context } from './context.ts';
import { choice, ZERO } from './flow.ts';
import { callsOf, changes, isDefinition, labelOf, mentions, receiverOf } from './functions.ts';
import { substitute } from './logic.ts';
import { updatedValue } from './loops.ts';

/** The call after a step, with the step's effect moved into its arguments where it can be. */
export function absorbed(step: Node, next: Node): Node {
  const [first = NONE, second = NONE, third = NONE] = step.kids;
  if (step.kind === 'conditional')
    return choice(first, absorbed(second, next), absorbed(third, next));
  if (step.op === '&&' && step.kind === 'binary')
    return choice(first, absorbed(second, next), next);
  if (step.op === '||' && step.kind === 'binary')
    return choice(first, next, absorbed(second, next));
  if (step.kind === 'sequence')
    return step.kids.reduceRight((rest, each) => absorbed(each, rest), next);
  if (step.kids.length === 0) return next;
  if (step.op === '=' && first.kind === 'array' && second.kind === 'array') {
    return transform(
      next,
      (each) => second.kids[first.kids.findIndex((target) => same(target, each))],
    );
  }
  const isPush = step.kind === 'call' && labelOf(step) === 'push';
  const variable = isPush ? receiverOf(step) : first;
  const value = isPush ? array([spread(variable), ...step.kids.slice(1)]) : updatedValue(step);
  const isPassed =
    value && variable.kind === 'name' && mentions(next, variable) && !changes(next, variable);
  return isPassed ? substitute(next, variable, value) : series([step, next]);
}

/** A parameter with a constant default, which the function passes on changed. */
export interface Counter {
  parameter: Site;
  variable: Of<'name'>;
  start: number;
  /** Its arguments in the function's calls of itself. */
  passed: Site[];
}

export function recursiveCalls(site: SiteOf<'arrow'>, context: Context): Site[] {
  return callsOf(site, context).filter((each) => isWithin(each, site));
}

/** The arguments that some calls give a parameter. */
export function argumentsFor(parameter: Site, calls: readonly Site[]): Site[] {
  return calls.flatMap((each) => each.kids[parameter.index + 1] ?? []);
}

export function* countersOf(site: SiteOf<'arrow'>, calls: readonly Site[]): Iterable<Counter> {
  for (const parameter of calls.length > 0 ? (site.kids[0]?.kids ?? []) : []) {
    if (!isDefinition(parameter.node)) continue;
    const [variable, start] = [parameter.node.kids[0], numberOf(parameter.node.kids[1])];
    if (start !== undefined)
      yield { parameter, variable, start, passed: argumentsFor(parameter, calls) };
  }
}

/** A tail recursion that gives what it would have added to an accumulator, and what it gave before. */
export function givingPieces(
  body: Node,
  self: Node,
  accumulator: Accumulator,
  empty: Node,
): { body: Node; results: Node[] } | undefined {
  const results: Node[] = [];
  const touches = (node: Node): boolean => mentions(node, accumulator.target);
  function after(steps: readonly Node[], rest: Node | undefined): Node | undefined {
    const first = steps.findIndex(touches);
    if (first < 0 || !rest) return rest && series([...steps, rest]);
    const last = steps.findLastIndex(touches);
    const piece = pieceOf(series(steps.slice(first, last + 1)), accumulator, empty);
    const later = steps.slice(last + 1);
    const isSpare =
      rest.kind === 'call' &&
      !later.some((step) =>
        rest.kids.some((kid) => writtenBy(step).some((each) => mentions(kid, name(each)))),
      );
    const next = isSpare ? withKids(rest, [...rest.kids, ...later]) : series([...later, rest]);
    return piece && series([...steps.slice(0, first), combined(accumulator, piece, next)]);
  }
  function visit(code: Node): Node | undefined {
    const { kind, op, kids } = code;
    if (!mentions(code, self)) {
      results.push(code);
      return empty;
    }
    if (kind === 'conditional' || op === '&&' || op === '||') {
      const [test = NONE, first = NONE, second = ZERO] = kids;
      const [yes, no] = (op === '||' ? [second, first] : [first, second]).map(visit);
      return yes && no && !touches(test) && !mentions(test, self)
        ? choice(test, yes, no)
        : undefined;
    }
    if (kind === 'sequence') return after(kids.slice(0, -1), visit(lastOf(kids)));
    if (kind !== 'call' || !same(kids[0], self)) return undefined;
    return after(
      kids.filter(touches),
      withKids(
        code,
        kids.filter((kid) => !touches(kid)),
      ),
    );
  }
  const code = visit(body);
  return code && { body: code, results };
}
