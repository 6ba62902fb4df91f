import { expect, test } from 'vitest';
import { load, shrinkTask } from '../../testing/shrinking.ts';
import { makeTask } from '../../testing/workspace.ts';
import { repairsOf } from './repairs.ts';

const convention = { entry: { kind: 'value' } };

test.each([
  ['s=>s.match(/a/g).length', [], 's=>(s.match(/a/g)||[]).length'],
  ['a=>Math.max(...a)', [], 'a=>Math.max(0,...a)'],
  ['s=>/ab+/.test(s)', [], 's=>/ab*/.test(s)'],
  ['s=>/ab+/.test(s)', [], 's=>/ab+/i.test(s)'],
  ['a=>a.pop()', [null], 'a=>a.pop()??null'],
  ['f=a=>n=>a[0]/n', ['none'], 'f=a=>n=>n?a[0]/n:"none"'],
])('%s may be mended as the outputs %j ask, to %s', (script, wanted, repaired) => {
  expect(repairsOf({ script, convention }, wanted).map((it) => it.script)).toContain(repaired);
});

test('an idea that only a rare input refutes is mended, not lost', async () => {
  const code = `(text) => {
    let [best, digits] = [0, ''];
    for (const character of text + ' ') {
      if ('0123456789'.includes(character)) digits += character;
      else [best, digits] = [Number(digits) > best ? Number(digits) : best, ''];
    }
    return best;
  }`;
  const part = "fc.tuple(fc.stringMatching(/^[a-z]{1,3}$/), fc.nat(999)).map((it) => it.join(''))";
  const usual = `fc.array(${part}, { minLength: 2, maxLength: 4 }).map((it) => it.join(''))`;
  const rare = `fc.tuple(fc.noBias(fc.nat(400)), ${usual}).map(([n, s]) => [n ? s : 'abc'])`;
  const cwd = makeTask([[['a12b7'], 12]], { 'a.js': code }, `{ generate: (fc) => ${rare} }`);
  const result = await shrinkTask(cwd, 'a.js', { candidates: 3000 });
  expect(result.after).toBeLessThanOrEqual(36);
  expect(['abc', 'x5y40'].map((it) => Number(load(result.code)(it)))).toEqual([0, 40]);
});
