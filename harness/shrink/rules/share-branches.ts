import { choice, ZERO } from '../rewrite/flow.ts';
import { namedLike } from '../rewrite/generalise.ts';
import { negate } from '../rewrite/logic.ts';
import { updatedValue } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { concatenation, partsOfText } from '../rewrite/text.ts';
import {
  assign,
  binary,
  isAlike,
  isExpression,
  NONE,
  type Node,
  type Of,
  string,
  withKid,
  withKids,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { mapKids, type SiteOf } from '../syntax/walk.ts';

/** Both branches as one, if they differ in a single expression, which the test then chooses. */
function* merged(test: Node, yes: Node, no: Node): Iterable<Node> {
  if (!isAlike(yes, no) || yes.kids.length !== no.kids.length) return;
  const differing = [...yes.kids.keys()].filter(
    (index) => !same(yes.kids[index] as Node, no.kids[index] as Node),
  );
  const pick = (index: number): Node =>
    choice(test, yes.kids[index] as Node, no.kids[index] as Node);
  const [only] = differing;
  if (only === undefined || differing.length > 2) return;
  if (differing.length === 2) {
    if (yes.kind === 'call' && only > 0)
      yield mapKids(yes, (kid, index) => (differing.includes(index) ? pick(index) : kid));
    return;
  }
  const [left = NONE, right = NONE] = [yes.kids[only], no.kids[only]];
  if (isExpression(left) && isExpression(right) && !(yes.kind === 'assign' && only === 0))
    yield withKid(yes, only, pick(only));
  for (const inner of merged(test, left, right)) yield withKid(yes, only, inner);
}

/** Other spellings of a branch, one of which may look like the other branch. */
function spellings(branch: Node, other: Node): Node[] {
  const value = updatedValue(branch);
  const forms = value ? [branch, assign(branch.kids[0] ?? NONE, value)] : [branch];
  if (branch.kind === 'binary') forms.push(withKids(branch, branch.kids.toReversed()));
  if (other.kind === 'binary' && other.op === '+' && branch.op !== '+') {
    forms.push(
      binary('+', branch, string('')),
      binary('+', string(''), branch),
      binary('+', branch, ZERO),
    );
  }
  const isIdle = branch.kids.length === 0 && other.kind === 'assign';
  return isIdle ? [withKid(other, 1, other.op === '=' ? other.kids[0] : ZERO)] : forms;
}

/** A chain of conditions whose first result comes again further down, with one test for both. */
function* withOneTestEach([test, result, chain]: Of<'conditional'>['kids']): Iterable<Node> {
  let within = (rest: Node): Node => rest;
  for (let link = chain; link.kind === 'conditional'; link = link.kids[2]) {
    const [other, yes, no] = link.kids;
    const around = within;
    if (same(yes, result)) yield choice(binary('||', test, other), result, around(no));
    if (same(no, result)) yield choice(binary('||', test, negate(other)), result, around(yes));
    within = (rest) => around(choice(other, yes, rest));
  }
}

export default {
  name: 'share-branches',
  summary: 'Write once what both branches of a condition share, or move shared code into them.',
  examples: [
    ['a?c(1):c(2)', 'c(a?1:2)'],
    ['a?x/=2:x=x*3', 'x=a?x/2:x*3'],
    ['a?"th!":"st!"', '(a?"th":"st")+"!"'],
    ['c(a?1:2)', 'a?c(1):c(2)'],
    ['a?b.map(x=>x+1):b.map(y=>-y)', 'b.map(x=>a?x+1:-x)'],
    ['n<3?x:n<6?y:n<9?z:x', 'n<3||n>=9?x:n<6?y:z'],
  ],
  patterns: [
    ['$a?$b?$c:$d:$d', '$a&&$b?$c:$d'],
    ['$a?$b?$d:$c:$d', '$a&&$not($b)?$c:$d'],
    ['$a?($rest,$b):$b', '$a&&($rest,0),$b'],
    ['$a?$b:($rest,$b)', '$a||($rest,0),$b'],
    ['$a?($rest1,$b):($rest2,$b)', '$a?($rest1,0):($rest2,0),$b'],
    ['$a?$b:$c;$d', '$a?($b,$d):($c,$d)'],
    ['$a&&($id=$b)', '$id=$a?$b:$id'],
    ['$a||($id=$b)', '$id=$a?$id:$b'],
    ['$id=$a?$b:$id', '$a?$id=$b:0'],
    ['$id=$a?$id:$b', '$a?0:$id=$b'],
    ['$f($a?$b:$c)', '$a?$f($b):$f($c)'],
    ['$id=$a?$b:$c', '$a?$id=$b:$id=$c'],
  ],
  on: ['conditional'],
  *apply({ node }: SiteOf<'conditional'>): Iterable<Rewrite> {
    const [test, yes, no] = node.kids;
    yield* withOneTestEach(node.kids);
    for (const left of spellings(yes, no)) {
      for (const right of spellings(namedLike(yes, no), yes)) yield* merged(test, left, right);
    }
    const [first, second] = [partsOfText(yes), partsOfText(no)];
    if (![...first, ...second].some((part) => part.kind === 'string')) return;
    const [left, right] = [first.flatMap(letters), second.flatMap(letters)];
    const shared = (a: Node[], b: Node[]): number => {
      const mismatch = a.findIndex((part, index) => !same(part, b[index] ?? NONE));
      return mismatch < 0 ? a.length : mismatch;
    };
    const head = shared(left, right);
    const tail = shared(left.slice(head).reverse(), right.slice(head).reverse());
    for (const [from, to] of [
      [head, 0],
      [0, tail],
      [head, tail],
    ] as const) {
      if (from + to === 0) continue;
      const middle = (parts: Node[]): Node => concatenation(parts.slice(from, parts.length - to));
      yield concatenation([
        ...left.slice(0, from),
        choice(test, middle(left), middle(right)),
        ...left.slice(left.length - to),
      ]);
    }
  },
} satisfies Rule<'conditional'>;

function letters(part: Node): Node[] {
  return part.kind === 'string' ? [...part.value].map(string) : [part];
}
