import { expect, test } from 'vitest';
import { parsePaste } from './parse-paste.ts';

const STATEMENT = 'This is the first of the rules.\n'.repeat(3);

/** Each case as its inputs and then its outputs. */
const read = (text, options) =>
  parsePaste(text, options).cases.map(({ input, outputs }) => [input, ...outputs]);
const flagsFor = (text) =>
  parsePaste(text)
    .choices.map((choice) => choice.otherwise)
    .join('\n');

test('learns names and the comparison', () => {
  expect(parsePaste('word, key -> result\nPLANET, NET -> 3').inputNames).toEqual(['word', 'key']);
  expect(parsePaste('Input: n = 2, c = "#"\nOutput: 1').inputNames).toEqual(['n', 'c']);
  expect(parsePaste('Input: f = 2\nOutput: 1').inputNames).toBeUndefined();
  expect(parsePaste('True:\n1\nFalse:\n2').compare).toBe('truthy');
  expect(parsePaste('1 -> truthy\n2 -> Falsey').compare).toBe('truthy');
  expect(parsePaste('1 -> true').compare).toBeUndefined();
});

test.each([
  ['[0, .1, ..., 1] -> 3', /ellipsis/],
  ['[1, 2 -> 3', /not a value/],
  ['[1] -> error', /not a value/],
  ['[1], 5 -> 3', /2 inputs|not a value/],
  ['[1] -> [2] -> 3', /--columns 1,3/],
  ['[7] ->', /empty|no input/],
  ['[7]', /no input and output/],
])('names %j as skipped', (row, reason) => {
  const { cases, skipped } = parsePaste(`[1] -> 1\n[2] -> 2\n${row}\n[3] -> 3`);
  expect(cases.map(({ line }) => line)).toEqual([1, 2, 4]);
  expect(skipped).toEqual([{ line: 3, text: row, reason: expect.stringMatching(reason) }]);
});

// biome-ignore format: one ambiguity a line
test.each([
  ['1 2 -> 3', '--inputs text', { inputs: 'text' }, [['1 2'], 3]],
  ['1 2 -> 3', '--inputs list', { inputs: 'list' }, [[[1, 2]], 3]],
  ['ab cd -> 3', '--inputs split', { inputs: 'split' }, [['ab', 'cd'], 3]],
  ['3 -> 1 2', '--outputs text', { outputs: 'text' }, [[3], '1 2']],
  ['a -> b (c)', '--no-comments', { comments: false }, [['a'], 'b (c)']],
  ['1\t2\t3', '--columns 1,2', { columns: [1, 2] }, [[1], 2]],
  ['5 - 2 ~ 3', '--separator', { separator: '~' }, [['5 - 2'], 3]],
  ['a -> b\n1 -> 2', '--no-header', { header: false }, [['a'], 'b']],
])('%j names %s', (text, flag, options, first) => {
  expect(flagsFor(text)).toContain(flag);
  expect(read(text, options)[0]).toEqual(first);
});

// biome-ignore format: one kind of markup a line
test.each([
  ['ab\n<=====>\nba', [['ab'], 'ba']],
  ['a*b\n> ab\n\n2*c\n> 2c', [['a*b'], 'ab'], [['2*c'], '2c']],
  ['**5** -> **25**', [[5], 25]],
  ['> `a b` -> `x`\n> `c` -> `y`', [['a b'], 'x'], [['c'], 'y']],
  ['> Input: 2\n> Output:\n>\n>      #\n>     ##', [[2], ' #\n##']],
  ['**Input:** `4`<br>\n**Output:** <code>a&lt;b</code>', [[4], 'a<b']],
  ['| n | sum |\n|:-:|-|\n| \\$4\\$ | \\$10\\$ |', [[4], 10]],
  ['- `ab` -> `ba`\n- `` a`b `` -> `` b`a ``', [['ab'], 'ba'], [['a`b'], 'b`a']],
  ['1. Input:\n\n        2\n\n   Output:\n\n         #\n        ##', [[2], ' #\n##']],
])('markup is not part of a value in %j', (text, ...cases) => {
  const question = `## Test cases\n\n${text}\n\n[tag:code-golf]`;
  expect(read(question)).toEqual(cases);
  expect(parsePaste(question).skipped).toEqual([]);
});

test('a close runner-up is a doubt, and can be taken', () => {
  const text = `${STATEMENT}For example:\n\n1 -> 2\n2 -> 3\n\nHere is another one:\n\nab -> c\ncd -> e`;
  expect(flagsFor(text)).toContain('--reading 2 reads');
  expect(read(text)).toHaveLength(2);
  expect(read(text, { reading: 2 })).toContainEqual([['ab'], 'c']);
  expect(parsePaste(text).skipped[0].reason).toContain('--lines picks them');
  expect(() => read(text, { reading: 9 })).toThrow(/no reading 9/);
});

test('with no likely reading, it shows the likeliest block and its flag', () => {
  const text = `${STATEMENT}The gates have these costs:\nNOT: 1\nAND: 2\nOR: 3`;
  const { cases, skipped } = parsePaste(text);
  expect(cases).toEqual([]);
  expect(skipped.map(({ line }) => line)).toEqual([5, 6, 7]);
  expect(skipped[0].reason).toContain('--reading 1 reads lines 5-7');
  expect(read(text, { reading: 1 })[0]).toEqual([['NOT'], 1]);
});

test.each([
  'n -> square\n1 -> 1\n2 -> 4\n3 -> 9',
  'ab -> ba // the other way round',
  'Hello there -> ereht olleH\nab -> ba',
])('has no doubt about the obvious %j', (text) => {
  expect(parsePaste(text).choices).toEqual([]);
});

test('a heading that names its index starts the list, though examples came before', () => {
  const text = `${STATEMENT}Some examples:\n1: {1}\n\nTest cases (0-indexed):\n0 -> 1\n1 -> 2`;
  expect(read(text)).toEqual([
    [[0], 1],
    [[1], 2],
  ]);
});

test('a bare list keeps an expression whole', () => {
  expect(read('1+2 -> 3\n4*5 -> 20\n6+1 -> 7').map(([input]) => input)).toEqual([
    ['1+2'],
    ['4*5'],
    ['6+1'],
  ]);
});

test('a case knows all of its lines', () => {
  const { cases } = parsePaste('Input: [1,\n 2]\nOutput:\n#\n##\n\nInput: []\nOutput: #');
  expect(cases.map(({ line, lastLine }) => [line, lastLine])).toEqual([
    [1, 5],
    [7, 8],
  ]);
});

test('a skipped row has no say in the type of a column', () => {
  expect(read('1 -> 0\n2 -> 1\n3 -> 6\n0110 -> two ones')).toEqual([
    [[1], 0],
    [[2], 1],
    [[3], 6],
  ]);
});

test('a sentence about the format names no inputs', () => {
  const { cases, inputNames } = parsePaste('Each case is given as x1,y1 x2,y2 => d\n1,2 3,4 => 5');
  expect(cases[0].input).toEqual([1, 2, 3, 4]);
  expect(inputNames).toBeUndefined();
});

// biome-ignore format: one look-alike a line
test.each([
  ['f(1) = 2\ng(1) = 3\nf(2) = 4', [2]],
  ['[1] -> 1\n\n[2] -> 2\n-> 1 + 1\n-> 2 * 1\n[3] -> (this need not be handled)', [4, 5, 6]],
  [`${STATEMENT}Input: a\nOutput 1: b\nOutput 2: c`, [6]],
  ['1 -> a\n2 -> (undefined behavior)\n3 -> https://example.com/a.png\n4 or 5 -> b', [2, 3, 4]],
  [`${STATEMENT}Examples\n12 -> 10 + 2\nInvalid outputs\n2 -> 1 + 1`, [7]],
  ['input: 1\n  K = 4\n  E = K / 2 (the half of it)\noutput: 2', [2, 3]],
  [`${STATEMENT}Test cases\n0 -> 1\nOr if you prefer one-indexed:\n1 -> 1`, [7]],
  ['Input: a*\nOutput:\naa\nab\n...\naz', [1, 2, 3, 4, 5, 6]],
  ['a* -> *a\nb* -> *b\nc* -> *c\nd* -> *d\ne* -> *e\n\n\nThis is the same as a -> b', [8]],
])('skips what only looks like a case in %j', (text, lines) => {
  expect(parsePaste(text).skipped.map(({ line }) => line)).toEqual(lines);
});

// biome-ignore format: one doubtful case a line
test.each([
  ['Input: 2\nOutput:\n *\n**\n ^ top left', '--outputs text', { outputs: 'text' }],
  ['a -> b\nd -> e\nc -> <no output at all>', '--outputs text', { outputs: 'text' }],
  ['a(newline)b -> 2', '--inputs text', { inputs: 'text' }],
  ['a -> 97\nb -> 98\n(null byte) -> 0', '--inputs text', { inputs: 'text' }],
  ['x.y.z -> a/b\n3.1.1 -> 1/9\n4.2.0 -> 2/7\n5.3.1 -> 3/4', '--no-header', { header: false }],
])('leaves a doubtful case out of %j until %s asks for it', (text, flag, options) => {
  const { cases, skipped } = parsePaste(text);
  expect(skipped.map(({ reason }) => reason).join()).toContain(flag);
  expect(parsePaste(text, options).cases).toHaveLength(cases.length + 1);
});

// biome-ignore format: one doubt a line
test.each([
  ['ab -> 2\n c -> 2\nde -> 2', 'spaces that start line 2'],
  ['1 -> 2,5\n2 -> 40\n3 -> 60', '`2,5` is a list'],
  ['Print this exact text:\n\n    /\\\n    \\/', 'the four spaces'],
  ['a -> Alpha\n1 -> Error', '`Error` on line 2 is the text'],
  ['(1,2), [1,3] -> 1\n[1,2], [3,4] -> 0', '`(1,2)` is a list'],
  [`${STATEMENT}\n3 9\n4 16\n\nThat is all of the input.`, 'lines 5-6 as rows'],
  ['2 ->\n1 0\n0 1\n\n0 1\n1 0\n\n1 ->\n1', 'right to read lines 1-9'],
])('reports its doubt about %j', (text, doubt) => {
  expect(parsePaste(text).choices.map(({ chose }) => chose).join('\n')).toContain(doubt);
});

test('takes only the test cases from a question', () => {
  const question = `# Digit steps

Add up the digits of a number until only one is left. For example, it goes like this:

    99 -> 18
    18 -> 9

## Input

A positive integer, in any format.

## Output

The number of steps that it takes.

## Test cases

    5  -> 0
    99 -> 2

This is [tag:code-golf], so the shortest code wins: 2 bytes are better than 3.
`;
  const copied = question.replace(/^#+ |^ {4}/gm, '').replace(/\[tag:(.*?)\]/, '$1');
  for (const text of [question, copied]) {
    expect(read(text)).toEqual([
      [[5], 0],
      [[99], 2],
    ]);
    expect(parsePaste(text).skipped.map(({ line }) => line)).toEqual([5, 6]);
  }
  expect(read(question, { lines: [5, 5] })).toEqual([[[99], 18]]);
});
