import fc from 'fast-check';
import { interpret } from '../../harness/paste/cells/interpret.ts';
import { findCandidates, SAMPLE_SIZE } from '../../harness/paste/choose/candidates.ts';
import { featuresOf } from '../../harness/paste/evidence/features.ts';
import { linesOf } from '../../harness/paste/readers/proposal.ts';
import type { PastedCase } from '../../harness/paste/reading.ts';
import { toOutline } from '../../harness/paste/text/outline.ts';
import { toExactJson, type Value } from '../../harness/values/value.ts';
import type { Group } from './boosting.ts';
import { type Match, match, type Question } from './labels.ts';
import { printedCases, printedDrawings, printedSuites } from './printed.ts';
import { readCorpus } from './score.ts';
import { copiesOf, SPELLINGS, type Spelling } from './spellings.ts';

/** A written text has to be read right, where a real one only should be. */
const [WRITTEN, PRINTED, BARE] = [8, 1, 0.5];

/** The readings of a text, and the lines of a right one that lists cases. */
function toGroup(
  text: string,
  judge: (cases: PastedCase[]) => Match,
  weight: number,
): Group & { listed: number[] } {
  const outline = toOutline(text, {});
  const candidates = findCandidates(outline, {});
  const matches = candidates.map(({ proposal, values }) => {
    const { cases } =
      proposal.cases.length > SAMPLE_SIZE ? interpret(proposal, outline.wording, {}) : values;
    return cases[0] ? judge(cases) : 'wrong';
  });
  const wanted = matches.includes('right') ? 'right' : 'in part';
  const rows = featuresOf(candidates, outline).map((features, at) => ({
    features,
    isWanted: matches[at] === wanted,
  }));
  const right = candidates[matches.indexOf('right')]?.proposal;
  const listed = right?.cases[1] && !right.kind ? linesOf(right).map(({ number }) => number) : [];
  return { rows, weight, listed };
}

/** A real question, and for one in three its list of cases alone, as people paste that too. */
export function groupsOf({ text, label }: Question): Group[] {
  const whole = toGroup(text, (cases) => match(cases, label), 1);
  if (whole.listed.length === 0 || text.length % 3 > 0) return [whole];
  const block = text.split('\n').slice(Math.min(...whole.listed) - 1, Math.max(...whole.listed));
  const bare = toGroup(block.join('\n'), (cases) => match(cases, label), BARE);
  return bare.listed[0] ? [whole, bare] : [whole];
}

function exactly([text, ...expected]: Spelling, weight: number): Group {
  const keyOf = (cases: Value[]): string =>
    [...new Set(cases.map((it) => toExactJson(it)))].sort().join();
  const judge = (cases: PastedCase[]): Match =>
    keyOf(cases.map(({ input, outputs }) => [input, ...outputs])) === keyOf(expected)
      ? 'right'
      : 'wrong';
  return toGroup(text, judge, weight);
}

/** The texts that were written or generated for this project. */
export function writtenGroups(): Group[] {
  const corpus = readCorpus(new URL('corpus.yaml', import.meta.url)).map(
    ({ text, cases }): Spelling => [
      text,
      ...cases.map((it) => [it.input, ...(it.anyOf ?? [it.output])]),
    ],
  );
  const copies = SPELLINGS.flatMap(([text, ...cases]) =>
    [text, ...copiesOf(text).slice(5)].map((it): Spelling => [it, ...cases]),
  );
  const printed = [
    fc.sample(printedCases, { seed: 2, numRuns: 1500 }),
    fc.sample(printedDrawings, { seed: 2, numRuns: 200 }),
    fc.sample(printedSuites, { seed: 2, numRuns: 100 }),
  ];
  return [
    ...corpus.map((it) => exactly(it, WRITTEN)),
    ...copies.map((it) => exactly(it, WRITTEN / 2)),
    ...printed.flat().map((it) => exactly(it, PRINTED)),
  ];
}
