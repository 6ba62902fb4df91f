import { choice } from '../reading.ts';
import type { Line } from '../text/lines.ts';
import { runsOf } from '../text/tally.ts';
import type { Proposal, RawCase, Reader } from './proposal.ts';

const TERM = /-?\d+(?:\.\d+)?(?:\/\d+)?/g;
const NUMBERS = /(?<![\w.,^/-])-?\d[\d./]*(?:(?:[,;] ?|,? and | +)-?\d[\d./]*){4,}/;
const ONLY_NUMBERS = /^[\s[{(]*(?:-?\d[\d./]*[\s,;]+)*(?:-?\d[\d./]*)?(?:\.\.\.|…)?[\s\]}),.]*$/;
const ONLY_YES = choice(
  'each number in the list is a yes case',
  'add some no cases, or any constant will pass',
);
const [MIN_TERMS, MAX_LISTS] = [5, 8];

function termsIn({ text }: Line): string[] {
  return (ONLY_NUMBERS.test(text) ? text : NUMBERS.exec(text)?.[0])?.match(TERM) ?? [];
}

/** A list of numbers: a sequence's first terms, the members of a set, or the outputs of a row above. */
export const readTerms: Reader = ({ lines }) => {
  const runs = runsOf(lines, (line) => line.role !== 'program' && termsIn(line).length > 0);
  const lists = runs.flatMap((run) =>
    run.every(({ role }) => role === 'data') ? [run] : run.map((it) => [it]),
  );
  const long = lists.filter((run) => run.flatMap(termsIn).length >= MIN_TERMS);
  return long.slice(-MAX_LISTS).flatMap((run): Proposal[] => {
    const rows = run.map(termsIn);
    const [first = [], second = []] = rows;
    const goesOn = /,\s?$/.test(run[0]?.text ?? '');
    if (rows.length === 2 && first.length === second.length && !goesOn) {
      if (!first[3] || run.some(({ text }) => /[\d"], .*\[/.test(text.slice(0, 200)))) return [];
      const cases = second.map((output, at) => ({
        lines: run,
        inputs: first.slice(at, at + 1),
        output,
      }));
      return [{ layout: 'a row of inputs over a row of outputs', strength: 0.4, cases }];
    }
    if (rows[1] && rows.some((row) => row[1]) && first.length < 10 && !goesOn) return [];
    const terms = run.flatMap((line, at) =>
      (rows[at] ?? []).map((output) => ({ lines: [line], output })),
    );
    const lead = lines.findLast(
      (it) => it.number <= (run[0]?.number ?? 0) && /[a-z]{4}/.test(it.text),
    );
    const start = /\b(?:n ?= ?|a\(|from )0\b/i.test(lead?.text ?? '') ? 0 : 1;
    const cases = terms.map(
      (term, index): RawCase => ({ ...term, inputs: [String(start + index)] }),
    );
    const members = terms.map(({ lines, output }) => ({
      lines,
      inputs: [output],
      output: 'truthy',
    }));
    const all = [{ lines: run, inputs: [], output: `[${rows.flat().join(', ')}]` }];
    return [
      { layout: "a sequence's first terms", strength: 0.4, cases, kind: 'sequence' },
      {
        layout: 'the members of a set',
        strength: 0.3,
        cases: members,
        kind: 'members',
        choices: [ONLY_YES],
      },
      { layout: 'one fixed list', strength: 0.2, cases: all, kind: 'fixed output' },
    ];
  });
};
