import { expect, test } from 'vitest';
import { Random } from '../search/random.ts';
import { Effort } from './effort.ts';
import { sizeOf } from './problem.ts';
import { synthesize } from './solve.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function makers(seed) {
  const random = new Random(seed);
  const number = (least, most) => least + Math.floor(random.next() * (most - least + 1));
  const list = (least, most, item) => Array.from({ length: number(least, most) }, item);
  const text = (alphabet, least, most) =>
    list(least, most, () => alphabet[number(0, alphabet.length - 1)]).join('');
  const words = (separator = ' ') => list(1, 5, () => text(LETTERS, 1, 7)).join(separator);
  return { number, list, text, words, numbers: () => list(3, 9, () => number(-30, 30)) };
}

function load(code, width) {
  return new Function(...Array.from({ length: width }, (_, at) => `$v${at}`), `return ${code}`);
}

function solve(inputs, answer, units, constants = []) {
  const outputs = inputs.map((input) => answer(...structuredClone(input)));
  return synthesize(
    { inputs, outputs, constants, isCondition: false, maxSize: 80 },
    new Effort(units),
  );
}

// biome-ignore format: a row each
test.each([
  ['a chain of built-ins', 2, 32, (m) => [m.number(0, 1e6)], (n) => n.toString(2).replaceAll('0', '').length],
  ['a short list', 1, 31, (m) => [m.numbers()], (a) => [Math.min(...a), Math.max(...a)]],
  ['a template', 3, 55, (m) => [m.numbers()], (a) => `${Math.min(...a)} (${a.length})`],
  ['a map', 15, 58, (m) => [m.text(LETTERS, 1, 7)], (s) => [...s].map((c, i) => c.repeat(i + 1)).join('-')],
  ['a filter', 2, 30, (m) => [m.numbers(), m.numbers()], (a, b) => a.filter((x) => !b.includes(x))],
  ['a count of items', 15, 42, (m) => [m.text('acgt', 6, 6), m.text('acgt', 6, 6)], (a, b) => [...a].filter((c, i) => c !== b[i]).length],
  ['a slice', 12, 24, (m) => [m.text(LETTERS, 4, 14)], (s) => s.slice(1, s.length >> 1)],
  ['a backreference', 6, 20, (m) => [m.text(LETTERS, 2, 9)], (s) => new Set(s).size < s.length],
  ['a replacement', 6, 26, (m) => [m.text(`${LETTERS}ABCDEFGH`, 4, 14)], (s) => s.replace(/[A-Z]/g, ' $&')],
  ['a replacing callback', 50, 44, (m) => [m.words('-')], (s) => s.replace(/-(.)/g, (_, c) => c.toUpperCase())],
  ['a branch', 8, 60, (m) => [m.numbers(), m.number(0, 1)], (a, up) => (up ? Math.max(...a) : a.length)],
  ['a pair of items', 4, 52, (m) => [[m.number(1, 60), m.number(1, 60)]], ([a, b]) => a * b - a],
  ['a table over one term', 8, 30, (m) => [m.text(LETTERS, 1, 6)], (s) => [5, 9, 2, 7, 7, 1][s.length - 1]],
  ['a change to each word', 25, 72, (m) => [m.words()], (s) => s.replace(/(\w)(\w*)/g, '$2$1!')],
  ['an equation', 6, 50, (m) => [m.text('ab', 3, 3), m.text('ab', 3, 3)], (a, b) => `${[...a].sort()}` === `${[...b].sort()}`],
  ['a text of three parts', 20, 70, (m) => [m.text(LETTERS, 3, 9)], (s) => [...s].map((c, i) => s.slice(0, i) + c.toUpperCase() + s.slice(i + 1))],
  ['fitted constants', 4, 40, (m) => [m.numbers()], (a) => 37 * Math.max(...a) - 5 * a.length + 411],
  ['a fitted product', 8, 28, (m) => [m.number(-99, 99), m.number(-99, 99)], (a, b) => ((a + b) * (Math.abs(a - b) + 1)) / 2],
  ['fitted thresholds', 4, 20, (m) => [m.number(40, 70), m.number(0, 14)], (a, b) => a > 54 && b > 6],
  ['a neighbour', 10, 40, (m) => [m.numbers()], (a) => a.filter((x, i) => x > a[i - 1])],
  ['an answer for each mode', 8, 72, (m) => [m.numbers(), ['top', 'low', 'size'][m.number(0, 2)]], (a, mode) => ({ top: Math.max(...a), low: Math.min(...a), size: a.length })[mode]],
  ['a prime test', 2, 40, (m) => [m.number(2, 900)], (n) => Array.from({ length: n - 2 }, (_, at) => at + 2).every((d) => n % d)],
  ['a sum of numerals with leading zeros', 4, 44, (m) => [m.list(2, 6, () => m.text('0127', 2, 3))], (a) => a.reduce((sum, x) => sum + Number(x), 0)],
  ['a replacement in a context', 6, 28, (m) => [m.text('xxyyzw', 4, 14)], (s) => s.replace(/(?<=x)y(?=z)/g, '')],
  ['the shape of valid texts', 4, 30, (m) => [`${m.text('0123456789', 2, 3)}-${m.text(LETTERS, 1, 3)}`], (s) => /^\d{3}-[a-z]{2}$/.test(s)],
  ['a count so far', 12, 64, (m) => [m.list(4, 12, () => m.number(1, 4))], (a) => a.map((x, i) => a.filter((y, j) => y === x && j <= i).length)],
  ['a callback that needs its index', 30, 74, (m) => [m.text('abcdeABCDE', 3, 8)], (s) => [...s].map((c, i) => c.toUpperCase() + c.toLowerCase().repeat(i)).join('-')],
  ['the first number that passes a test', 10, 54, (m) => [m.number(100, 9999)], (n) => { do n++; while (`${n}` !== [...`${n}`].reverse().join('')); return n; }],
  ['the first gap in a list', 10, 56, (m) => { const first = m.number(100, 999); return [m.list(6, 14, () => first + m.number(0, 6))]; }, (a) => { let n = Math.min(...a); while (a.includes(n)) n++; return n; }],
  ['a count of pairs', 15, 52, (m) => [m.numbers()], (a) => a.flatMap((x, i) => a.filter((y, j) => j > i && y < x)).length],
  ['a numeral in another base', 4, 30, (m) => [m.number(0, 999), m.number(0, 999)], (a, b) => (3 * a + b).toString(2)],
  ['a padded numeral', 4, 34, (m) => [m.number(0, 999)], (n) => `${7 * n + 3}`.padStart(5, '0')],
  ['a letter that wraps around', 6, 46, (m) => [m.number(0, 999), m.number(0, 999)], (a, b) => LETTERS[(a + b + 5) % 26]],
  ['a rounded number', 4, 20, (m) => [m.number(1, 999), m.number(1, 99)], (a, b) => Number((a / b).toFixed(2))],
  ['tokens that touch', 10, 44, (m) => [m.list(1, 4, () => m.text('abc', 1, 1).repeat(m.number(1, 4))).join('')], (s) => s.replace(/(.)\1*/g, (run, c) => run.length + c)],
  ['an order by positions', 30, 46, (m) => [m.list(4, 8, () => m.number(0, 999))], (a) => a.map((_, i) => a[(2 * i) % a.length])],
  ['the positions of some items', 10, 36, (m) => [m.numbers()], (a) => [...a.keys()].filter((i) => a[i] > a[i + 1])],
  ['a text between two classes', 8, 36, (m) => [m.text('0123456789', 4, 12)], (s) => s.replace(/[147](?=[258])/g, '$&+')],
  ['an answer with an exception', 12, 54, (m) => [m.list(0, 9, () => m.number(-30, 30))], (a) => (a.length < 2 ? null : [Math.min(...a), Math.max(...a)])],
  ['an extreme of a list that may be empty', 4, 30, (m) => [m.list(0, 9, () => m.number(1, 99))], (a) => (a.length > 0 ? Math.max(...a) : -1)],
  ['a record', 4, 50, (m) => [m.numbers()], (a) => ({ low: Math.min(...a), size: a.length })],
  ['a replacement in a joined list', 25, 48, (m) => [m.list(2, 7, () => m.text(LETTERS, 2, 5))], (a) => a.join(', ').replace(/,(?= \w+$)/, ' &')],
  ['a mark that acts on the character before it', 6, 20, (m) => [m.list(1, 4, () => `${m.text(LETTERS, 1, 6)}<`).join('') + m.text(LETTERS, 0, 3)], (s) => s.replace(/.</g, '')],
  ['runs of one class in any case', 8, 32, (m) => [m.text('aAbB12', 4, 14)], (s) => s.replace(/([a-z])\1+/gi, '$1')],
  ['a step from each result to the next', 12, 25, (m) => [m.list(2, 9, () => m.number(0, 9))], (a) => a.map((_, i) => a.slice(0, i + 1).reduce((sum, x) => 2 * sum + x))],
  ['a substitution of some characters', 2, 48, (m) => [m.words()], (s) => s.replace(/[aeio]/g, (c) => '4310'['aeio'.indexOf(c)])],
  ['a table for each letter', 2, 69, (m) => [m.words()], (s) => s.replace(/\w/g, (c) => 'qwertyuiopasdfghjklzxcvbnm'[LETTERS.indexOf(c)])],
  ['a hash', 30, 14, (m) => [m.number(1, 12)], (n) => [0, 31, 30, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][n]],
])('it finds %s, which holds on other inputs', (_, millions, most, make, answer) => {
  const maker = makers(1);
  const inputs = Array.from({ length: 400 }, () => make(maker));
  const [code] = solve(inputs.slice(0, 100), answer, millions * 1e6);
  expect(sizeOf(code)).toBeLessThanOrEqual(most);
  const found = load(code, inputs[0].length);
  for (const input of inputs) expect(found(...structuredClone(input))).toEqual(answer(...input));
});

test('it finds nothing in noise', () => {
  const { number, words } = makers(2);
  const inputs = Array.from({ length: 60 }, () => [words()]);
  expect(solve(inputs, () => number(0, 999), 2e6)).toEqual([]);
});

test('a float that swallows the output is no answer', () => {
  const { number } = makers(3);
  const inputs = Array.from({ length: 60 }, () => [number(1e5, 1e6)]);
  expect(solve(inputs, () => number(0, 9), 2e6)).toEqual([]);
});

test("users' texts are never run", () => {
  const inputs = Array.from({ length: 30 }, (_, at) => [[`${at}`, 'globalThis.ran=1']]);
  solve(inputs, ([first]) => first * 7919, 1e6);
  expect(globalThis.ran).toBeUndefined();
});

const grid = (size, cell) =>
  Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => cell(x, y)).join(''),
  ).join('\n');

test.each([
  ['a chessboard', grid(8, (x, y) => ((x + y) % 2 ? '##' : '  ')), 56, 1],
  ['a diagonal', grid(12, (x, y) => (x === y ? '\\' : '.')), 62, 20],
  ['long runs', [41, 7, 63, 22, 58, 30].map((run) => '#'.repeat(run)).join('.'), 60, 1],
])('it writes %s shorter', (_, text, most, millions) => {
  const problem = {
    inputs: [[]],
    outputs: [text],
    constants: [],
    isCondition: false,
    maxSize: 300,
  };
  const codes = synthesize(problem, new Effort(millions * 1e6));
  for (const code of codes) expect(load(code, 0)()).toBe(text);
  expect(sizeOf(codes[0])).toBeLessThanOrEqual(most);
});
