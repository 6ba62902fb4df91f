import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Oracle } from '../fuzz/oracle.ts';
import { javascript } from '../languages/javascript/index.ts';
import { parseSolution } from '../languages/solution.ts';
import { contentOf, filesIn, load, shrinkTask, upTo } from '../testing/shrinking.ts';
import { golf, makeTask } from '../testing/workspace.ts';
import { saveOver } from './save.ts';

const FLAGS = ['--seed', '1', '--candidates', '300'];
const HEX = 'n => (n > 255 ? 255 : n).toString(16).toUpperCase()';

test('with no generator each branch survives, and the report says that the evidence is weaker', () => {
  const isLeap = (year) => year % 400 === 0 || (year % 100 !== 0 && year % 4 === 0);
  const cwd = makeTask(
    [
      [[2023], false],
      [[2024], true],
    ],
    { 'a.js': String(isLeap) },
  );
  const { stdout } = golf(cwd, ['shrink', 'solutions/task/a.js', ...FLAGS]);
  expect(stdout.replaceAll('\n', ' ')).toContain('the evidence is weaker');
  const years = [...Array(3000).keys()];
  const shrunk = load(contentOf(cwd, 'a.shrunk.js'));
  expect(years.filter((year) => shrunk(year))).toEqual(years.filter(isLeap));
});

test('with a generator a lost branch is listed, with what keeping it costs', async () => {
  const cwd = makeTask([[[200], 'C8']], { 'a.js': HEX }, upTo(255));
  const { after, differences, keeping } = await shrinkTask(cwd, 'a.js');
  expect(differences).toEqual([{ input: [256], original: 'FF', shrunk: '100' }]);
  expect([255, 300, 1e4].map((n) => load(keeping.code)(n))).toEqual(['FF', 'FF', 'FF']);
  expect(keeping.size).toBe(keeping.code.length);
  expect(keeping.size).toBeGreaterThan(after);
});

test('a list of tests loses what it rules out, but not a rare case that it happens to miss', async () => {
  const generate = '(fc) => fc.nat(299).map((n) => [3 * n, 3 * n + 1 + ((n * 37) % 50)])';
  const shrunk = async (code) => {
    const cwd = makeTask(
      [[[1, 4], 3]],
      { 'a.js': `// call: f(a, b)\n${code}` },
      `{ generate: ${generate} }`,
    );
    return load((await shrinkTask(cwd, 'a.js')).code);
  };
  expect((await shrunk('(a, b) => a == b ? 99 : b - a'))(5, 5)).toBe(99);
  expect((await shrunk('(a, b) => Math.abs(b - a)'))(4, 1)).toBe(-3);
});

test('lookalikes stop once the original has hung on two', async () => {
  const generate = '(fc) => fc.nat(299).map((n) => [1000 * n])';
  const code = 'n => { let k = 0; while (1000 * k != n) k++; return k }';
  const cwd = makeTask([[[2000], 2]], { 'a.js': code }, `{ generate: ${generate} }`);
  const casesFor = vi.spyOn(Oracle.prototype, 'casesFor');
  const { code: shrunk } = await shrinkTask(cwd, 'a.js');
  const made = await Promise.all(casesFor.mock.results.map(({ value }) => value));
  casesFor.mockRestore();
  expect(made.at(-1).filter((each) => !each)).toHaveLength(2);
  expect(load(shrunk)(7000)).toBe(7);
});

test('--replace keeps the name, the old code and the scores, and the report asks about the loss', () => {
  const cwd = makeTask([[[200], 'C8']], { 'a.js': HEX }, upTo(255, "reference: 'a.js'"));
  expect(golf(cwd, ['record']).status).toBe(0);
  const recorded = () => JSON.parse(contentOf(cwd, 'scores.json')).solutions['a.js'];
  const { score } = recorded();
  const { stdout, stderr } = golf(cwd, ['shrink', 'solutions/task/a.js', '--replace', ...FLAGS]);
  expect(stderr).toContain('a.js is the reference');
  expect(stdout).toContain('Yours gives "FF" for 256, and this gives "100".');
  expect(filesIn(cwd)).toEqual(['a.js', 'scores.json']);
  const [, backup] = /The old code is in (\.golf.*)\.\n/.exec(stdout);
  expect(readFileSync(resolve(cwd, backup), 'utf8')).toBe(HEX);
  golf(cwd, ['record']);
  expect(recorded()).toMatchObject({ score: contentOf(cwd, 'a.js').length - 1, earlier: [score] });
});

test('a file that was edited during the search is not replaced', async () => {
  const root = makeTask([[[1], 1]], { 'a.js': 'n => n' });
  const [source, shrunk] = ['n => n', 'n=>n'].map((code) =>
    parseSolution(javascript, 'a.js', code),
  );
  writeFileSync(join(root, 'solutions/task/a.js'), 'n => +n');
  expect(await saveOver(source, shrunk, { root, name: 'task' })).toBeUndefined();
  expect(contentOf(root, 'a.js')).toBe('n => +n');
});
