import { expect, test } from 'vitest';
import { listsInputs } from './lookalikes.ts';

const inputs = Array.from({ length: 100 }, (_, at) => [`word${at}`]);
const tableOf = (count) => `s=>${JSON.stringify(inputs.slice(0, count).flat())}.includes(s)`;

test('a table of answers is told from code with a few special cases', () => {
  expect(listsInputs(tableOf(30), inputs)).toBe(true);
  expect(listsInputs(tableOf(3), inputs)).toBe(false);
});
