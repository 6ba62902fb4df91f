import { expect, test } from 'vitest';
import { Context } from '../rewrite/context.ts';
import { RuleBook } from '../rewrite/moves.ts';
import { parse } from '../syntax/parse.ts';
import { print } from '../syntax/print.ts';
import { merged, patchOf } from './patch.ts';

/** The code with every match of the patterns applied at once, or nothing if two of them conflict. */
function together(code, ...patterns) {
  const context = new Context({ tree: parse(code), convention: { groups: [] } }, undefined);
  const moves = new RuleBook([{ name: '', summary: '', examples: [], patterns }]).moves(context);
  const patches = moves.map((move) => patchOf(move, context));
  const claims = patches.flatMap((patch) => [...new Set(patch.claims)]);
  return new Set(claims).size === claims.length ? print(merged(context.root, patches)) : undefined;
}

test('moves in different places are applied together', () => {
  expect(together('f(a===b,c===d)', ['$a===$b', '$a==$b'])).toBe('f(a==b,c==d)');
});

test('a move inside a part that another moves goes with it', () => {
  const patterns = [
    ['if($a)$b', '$a&&$b'],
    ['Math.floor($a)', '$a|0'],
  ];
  expect(together('if(x)if(y)f(Math.floor(Math.floor(z)/2))', patterns[1])).toBe(
    'if(x)if(y)f((z|0)/2|0)',
  );
  expect(together('if(Math.floor(x))f(Math.floor(y))', ...patterns)).toBe('x|0&&f(y|0)');
});

test('a move that changes one kid leaves the others free', () => {
  expect(together('f(true,false)', ['f(true,$a)', 'f(1,$a)'], ['false', '0'])).toBe('f(1,0)');
});

test.each([
  ['the same place', 'true', ['true', '1', '!0']],
  ['a part that the other drops', 'f(true)', ['f($a)', '0'], ['true', '1']],
  ['the same new name', 'f(1);f(2)', ['f($a)', '$new=$a']],
])('two moves conflict over %s', (_, code, ...patterns) => {
  expect(together(code, ...patterns)).toBeUndefined();
});
