import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePaste } from '../../harness/paste/parse-paste.ts';
import { printedCases, printedDrawings, printedSuites } from './printed.ts';
import { copiesOf, SPELLINGS } from './spellings.ts';

const read = (text) => parsePaste(text).cases.map(({ input, outputs }) => [input, ...outputs]);

describe.each(SPELLINGS)('%j', (text, ...cases) => {
  test('is read', () => {
    expect(read(text)).toEqual(cases);
    expect(parsePaste(text).skipped).toEqual([]);
  });

  test('is read the same however it was copied', () => {
    for (const copy of copiesOf(text)) expect(read(copy), copy).toEqual(cases);
  });
});

// The model is trained on the texts of another seed.
test.each([
  ['cases in any spelling, or a mixture,', printedCases],
  ['drawings', printedDrawings],
  ["a test suite's tables", printedSuites],
])('%s read back the same', (_, printed) => {
  const readsBack = ([text, ...cases]) => {
    expect(read(text), text).toEqual(cases);
  };
  fc.assert(fc.property(printed, readsBack), { seed: 1, numRuns: 150 });
});
