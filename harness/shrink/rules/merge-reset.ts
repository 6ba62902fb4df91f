import { evaluate } from '../rewrite/constant.ts';
import { isStep } from '../rewrite/context.ts';
import { choice } from '../rewrite/flow.ts';
import { type Definition, isDefinition, labelOf, receiverOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  array,
  isExpression,
  LISTS,
  lastOf,
  NONE,
  type Node,
  series,
  spliced,
  stepsOf,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { type SiteOf, transform } from '../syntax/walk.ts';

/** The value that a variable has after a step, if it was just set to a constant. */
function valueAfter(step: Node, [variable, blank]: Definition['kids']): Node | undefined {
  if (labelOf(step) === 'push' && same(receiverOf(step), variable))
    return blank.kind === 'array' ? array([...blank.kids, ...step.kids.slice(1)]) : undefined;
  const value = same(step.kids[0] ?? NONE, variable) && updatedValue(step);
  if (!value) return undefined;
  const isBlank = value.op === '+' && same(value.kids[0], variable) && !(evaluate(blank) ?? 1);
  return isBlank ? value.kids[1] : substitute(value, variable, blank);
}

/** Code that resets variables and then a step, with the step done by the reset if it can be. */
function followedBy(resets: Node, step: Node): Node {
  const merged = transform(resets, (node) => {
    const value = isDefinition(node) && valueAfter(step, node.kids);
    return value ? withKid(node, 1, value) : undefined;
  });
  return merged === resets ? series([resets, step]) : merged;
}

export default {
  name: 'merge-reset',
  summary: 'Start a variable afresh with its first piece, instead of resetting it and then adding.',
  examples: [
    ['c()&&(r.push(g=[]),t=0),g.push(x),t+=x', 'c()?(r.push(g=[x]),t=x):(g.push(x),t+=x)'],
    ['c()||(n=0),n++', 'c()?n++:n=1'],
  ],
  reach: 'structural',
  on: ['binary', 'conditional', 'if'],
  *apply(site: SiteOf<'binary' | 'conditional' | 'if'>): Iterable<Rewrite> {
    const { node, parent, index } = site;
    const isChoice = node.kind !== 'binary' || node.op === '&&' || node.op === '||';
    if (!isChoice || !parent || !isStep(site) || !LISTS.some((kind) => kind === parent.node.kind))
      return;
    const [test, first, second = NONE] = node.kids;
    let branches = (node.op === '||' ? [second, first] : [first, second]).map((branch) =>
      branch.kids.length === 0 ? NONE : branch,
    );
    if (!branches.every((branch) => branch === NONE || isExpression(branch))) return;
    let count = 1;
    for (const step of parent.node.kids.slice(index + 1)) {
      const longer = branches.map((branch) => followedBy(branch, step));
      if (longer.every((branch) => lastOf(stepsOf(branch)) === step)) break;
      branches = longer;
      count++;
    }
    const [yes = NONE, no = NONE] = branches;
    if (count > 1) yield [[parent, spliced(parent.node, index, count, choice(test, yes, no))]];
  },
} satisfies Rule<'binary' | 'conditional' | 'if'>;
