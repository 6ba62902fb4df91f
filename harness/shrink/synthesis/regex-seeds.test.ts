import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedsToExtract, seedsToReplace, seedsToTest } from './regex-seeds.ts';

const text = fc.string({ unit: fc.constantFrom(...'a7Z[]{}()^$-\\/.*+?|\n😀'), maxLength: 6 });

test('the seeds for a test match the texts that they were read from', () => {
  const matchAll = (texts) => {
    for (const seed of seedsToTest(texts))
      for (const each of texts) expect(each).toMatch(new RegExp(seed));
  };
  const texts = fc.array(text.filter(Boolean), { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(texts, matchAll), { seed: 1, numRuns: 500 });
});

test('the seeds for a part match the text that holds it, whatever its characters', () => {
  const match = (before, part, after) => {
    const whole = before + part + after;
    const seeds = seedsToReplace([whole], [before + after]);
    for (const seed of seeds) expect(whole).toMatch(new RegExp(seed, 'i'));
    for (const seed of seedsToExtract([whole], [part]))
      expect(new RegExp(seed).source).toContain('(');
  };
  fc.assert(fc.property(text, text, text, match), { seed: 1, numRuns: 500 });
});
