import { asFor } from '../rewrite/flow.ts';
import { changes, labelOf } from '../rewrite/functions.ts';
import { countedLoop } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Pattern, Rewrite, Rule } from '../rewrite/rule.ts';
import { simplifiedSum } from '../rewrite/sums.ts';
import {
  assign,
  binary,
  lastOf,
  NONE,
  type Node,
  number,
  series,
  stepsOf,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { contains, type SiteOf } from '../syntax/walk.ts';

/** The effect of a step that adds the same thing in each of some rounds. */
function repeated(step: Node, rounds: Node, loop: Node): Node[] {
  const [target = NONE] = step.kids;
  const piece = step.op === '++' ? number(1) : lastOf(step.kids);
  if (contains(piece, (each) => changes(loop, each))) return [];
  if (labelOf(step) === 'push') return [js`${target}(...Array(${rounds}).fill(${piece}))`];
  if (step.op === '++') return [assign(target, rounds, '+')];
  if (step.op === '*=') return [assign(target, js`${piece}**${rounds}`, '*')];
  if (step.op !== '+=') return [];
  const totals = piece.kind === 'string' ? [] : [js`${piece}*${rounds}`];
  return [js`${piece}.repeat(${rounds})`, ...totals].map((all) => assign(target, all, '+'));
}

/** A loop that takes one number from another for as long as it fits, as a division. */
function* asDivision(node: Node): Iterable<Node> {
  const [init = NONE, test = NONE, update = NONE, body = NONE] = asFor(node)?.kids ?? [];
  const steps = [...stepsOf(body), ...stepsOf(update)];
  const taking = steps.find(
    ({ op, kids }) => op === '-=' && kids.every((kid) => test.kids.some((side) => same(side, kid))),
  );
  const [other, more] = steps.filter((step) => step !== taking);
  if (!taking || more || !/^[<>]=$/.test(test.op)) return;
  const [whole = NONE, part = NONE] = taking.kids;
  for (const effect of other ? repeated(other, js`${whole}/${part}|0`, node) : [NONE])
    yield series([init, effect, assign(whole, part, '%')]);
}

export default {
  name: 'close-loop',
  summary: 'Divide, multiply or `repeat` instead of doing the same thing in each round of a loop.',
  examples: [
    ['while(a>=n)a-=n,k++', 'k+=a/n|0,a%=n'],
    ['for(i=0;i<n;i++)s+="ab"', 's+="ab".repeat(n)'],
    ['while(r.length<a.length)r.push(0)', 'r=a.map((b,c)=>r[c]??0)'],
  ],
  patterns: [
    ...['while($id.length<$a.length)', 'for(;$id.length<$a.length;)'].map(
      (head): Pattern => [`${head}$id.push($b)`, '$id=$a.map(($new,$new1)=>$id[$new1]??$b)'],
    ),
    ...['while($id.length<$a)', 'for(;$id.length<$a;)'].flatMap((head): Pattern[] => [
      [`${head}$id=$b+$id`, '$id=$id.padStart($a,$b)'],
      [`${head}$id+=$str`, '$id=$id.padEnd($a,$str)'],
    ]),
  ],
  reach: 'structural',
  on: ['for', 'while'],
  *apply({ node }: SiteOf<'for' | 'while'>): Iterable<Rewrite> {
    yield* asDivision(node);
    const counted = countedLoop(node);
    if (!counted) return;
    const { setup, start, end, step, body } = counted;
    const rounds = simplifiedSum(step > 0 ? binary('-', end, start) : binary('-', start, end));
    for (const effect of repeated(body, rounds, node)) yield series([...setup, effect]);
  },
} satisfies Rule<'for' | 'while'>;
