import { choice } from '../rewrite/flow.ts';
import { isDefinition } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { lookupIn } from '../rewrite/tables.ts';
import { binary, NONE, type Node, number, string, unary } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

const LOGICAL = /^(&&?|\|\|?|!)$/;
const MOST_TESTS = 3;

/** An expression by the variable that names it, if there is one. */
function identity(test: Node): Node {
  return isDefinition(test) ? test.kids[0] : test;
}

/** The parts of a test that are not made of smaller tests. */
function atomsOf(test: Node): Node[] {
  const isCompound = (test.kind === 'binary' || test.kind === 'unary') && LOGICAL.test(test.op);
  return isCompound ? test.kids.flatMap(atomsOf) : [test];
}

function testsOf(node: Node): Node[] {
  return node.kind === 'conditional' ? [node.kids[0], ...node.kids.slice(1).flatMap(testsOf)] : [];
}

/** The branch that is taken when just the atoms in `truths` hold. */
function branchOf(node: Node, truths: readonly Node[]): Node {
  function holds(test: Node): boolean {
    if (truths.some((each) => same(identity(each), identity(test)))) return true;
    if (!LOGICAL.test(test.op)) return false;
    if (test.op === '!') return !test.kids.some(holds);
    return test.op[0] === '&' ? test.kids.every(holds) : test.kids.some(holds);
  }
  if (node.kind !== 'conditional') return node;
  return branchOf(node.kids[holds(node.kids[0]) ? 1 : 2], truths);
}

/** `"ab"[test]` as a condition again. */
function opened(node: Node): Node {
  if (node.kind === 'conditional')
    return choice(node.kids[0], opened(node.kids[1]), opened(node.kids[2]));
  const [table = NONE, index = NONE] = node.kind === 'member' ? node.kids : [];
  if (table.kind !== 'string' || table.value.length !== 2) return node;
  const test = index.kind === 'unary' && index.op === '+' ? index.kids[0] : index;
  return choice(test, string(table.value.charAt(1)), string(table.value.charAt(0)));
}

export default {
  name: 'tests-to-lookup',
  summary: 'Choose among constants by an index that has a bit for each test.',
  examples: [
    ['a&&b?"+":a?"|":b?"-":" "', '" -|+"[2*a+b]'],
    ['a?b?"+":"|":" -"[b]', '"+|- "[2*!a+!b]'],
    ['a>b?"win":a<b?"loss":"draw"', '["draw","loss","win","win"][2*(a>b)+(a<b)]'],
  ],
  reach: 'structural',
  on: ['conditional'],
  *apply({ node }: SiteOf<'conditional'>): Iterable<Rewrite> {
    const nest = opened(node);
    const all = testsOf(nest).flatMap(atomsOf);
    const atoms = all.filter(
      (each, at) => all.findIndex((other) => same(identity(other), identity(each))) === at,
    );
    if (atoms.length < 2 || atoms.length > MOST_TESTS) return;
    const branches = Array.from({ length: 2 ** atoms.length }, (_, bits) =>
      branchOf(
        nest,
        atoms.filter((_, at) => (bits >> (atoms.length - 1 - at)) & 1),
      ),
    );
    if (!branches.every((branch) => branch.kids.length === 0)) return;
    for (const isNegated of [false, true]) {
      const items = isNegated ? branches.toReversed() : branches;
      const bits = atoms.map((atom, at) => {
        const test = isDefinition(atom) ? atom.kids[1] : atom;
        const [bit, weight] = [isNegated ? unary('!', test) : test, 2 ** (atoms.length - 1 - at)];
        return weight === 1 ? bit : binary('*', number(weight), bit);
      });
      yield lookupIn(
        items,
        bits.reduce((sum, bit) => binary('+', sum, bit)),
      );
    }
  },
} satisfies Rule<'conditional'>;
