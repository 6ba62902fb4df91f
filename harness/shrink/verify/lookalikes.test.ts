import { expect, test } from 'vitest';
import { Random } from '../search/random.ts';
import { listsInputs, lookalikeOf } from './lookalikes.ts';

const inputs = Array.from({ length: 100 }, (_, at) => [`word${at}`]);
const tableOf = (count) => `s=>${JSON.stringify(inputs.slice(0, count).flat())}.includes(s)`;

test('a table of answers is told from code with a few special cases', () => {
  expect(listsInputs(tableOf(30), inputs)).toBe(true);
  expect(listsInputs(tableOf(3), inputs)).toBe(false);
});

test('a matrix is crossed in single cells too, and keeps its shape', () => {
  const filled = (item) => Array.from({ length: 3 }, () => Array(3).fill(item));
  const random = new Random(1);
  const made = Array.from({ length: 200 }, () => lookalikeOf([[filled(0)], [filled(1)]], random));
  expect(made.every(([rows]) => rows.map((row) => row.length).join() === '3,3,3')).toBe(true);
  expect(made.map(([rows]) => rows.flat().filter(Boolean).length)).toContain(2);
});
