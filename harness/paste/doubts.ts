import { SAMPLE_SIZE } from './choose/candidates.ts';
import type { Ranked } from './choose/rank.ts';
import { linesOf, type Proposal, rangeOf } from './readers/proposal.ts';
import { type Choice, choice, type ReadingSummary, type SkippedLine } from './reading.ts';
import { isBlank, isDivider, type Line, mayHoldCases } from './text/lines.ts';
import { findArrows } from './text/split.ts';
import { MARKED } from './text/split-row.ts';
import { runsOf } from './text/tally.ts';

/** A lower chance is a doubt, which names a runner-up that has at least the second. */
const [CERTAIN, CLOSE] = [0.9, 0.05];

export function summaryOf({ proposal, values }: Ranked): ReadingSummary {
  const { cases, layout, variant } = proposal;
  const count = cases.length > SAMPLE_SIZE ? cases.length : values.cases.length;
  const range = rangeOf([cases[0], cases.at(-1)].flatMap((it) => it?.lines ?? []));
  return { layout: variant ? `${layout} (${variant})` : layout, ...range, count };
}

function describe(reading: Ranked): string {
  const { line, lastLine, layout } = summaryOf(reading);
  return `${line === lastLine ? `line ${line}` : `lines ${line}-${lastLine}`} as ${layout}`;
}

function chanceOf(readings: Ranked[]): number {
  return readings.reduce((sum, { chance }) => sum + chance, 0);
}

export function doubtsAbout([best, next]: Ranked[], all: Ranked[], isQuestion: boolean): Choice[] {
  if (!best) return [];
  // A reading with more or fewer of the same cases speaks for these too.
  const isWithin = (part: Ranked, whole: Ranked): boolean =>
    part.keys.every((it) => whole.keys.includes(it));
  const agreeing = all.filter(
    (it) => isWithin(best, it) || (it.keys.length * 2 > best.keys.length && isWithin(it, best)),
  );
  // Whoever pastes a bare list with a plain mark means it as cases, so only its rivals count.
  const isMeant = !isQuestion && best.proposal.strength >= MARKED;
  if (chanceOf(agreeing) >= CERTAIN * (isMeant ? chanceOf(all) : 1)) return [];
  const flags = '--lines picks the lines to read, and --separator what parts a row';
  const otherwise =
    next && next.chance >= CLOSE ? `--reading 2 reads ${describe(next)}; ${flags}` : flags;
  return [choice(`it is right to read ${describe(best)}`, otherwise)];
}

function skip({ number, text }: Line, reason: string): SkippedLine {
  return { line: number, text: text.trim(), reason };
}

/** Among the cases, any line of data may be one more. Elsewhere it takes an arrow. */
export function leftovers(
  lines: Line[],
  proposal: Proposal,
  skipped: SkippedLine[],
): SkippedLine[] {
  const used = new Set(linesOf(proposal));
  const hasExamples = proposal.cases.some((it) => it.lines[0]?.place === 'example');
  const unused = lines.flatMap((line) => {
    const isAmongCases = line.place === 'tests' || (line.place === 'example' && hasExamples);
    if (used.has(line) || isDivider(line)) return [];
    const isRow = findArrows(line.text).some(({ start }) => line.text.slice(0, start).trim());
    const reason = isRow
      ? 'it is outside the test cases; --lines picks them'
      : 'no input and output were found in it';
    const mayBeCase = isRow && !proposal.kind && (isAmongCases || mayHoldCases(line));
    return mayBeCase || (isAmongCases && line.role === 'data') ? skip(line, reason) : [];
  });
  const byLine = new Map([...unused, ...skipped].map((each) => [each.line, each]));
  return [...byLine.values()].sort((left, right) => left.line - right.line);
}

/** Where the cases would be if there were any, and the flag that reads them. */
export function likeliestBlock(lines: Line[], ranked: Ranked[]): SkippedLine[] {
  const refused = ranked.find(
    ({ keys, proposal }) => keys.length === 0 && proposal.strength >= MARKED,
  );
  const [best] = ranked;
  if (refused && best && (best.chance < CLOSE || !best.keys[0])) return refused.values.skipped;
  const runs = runsOf(lines, (line) => isBlank(line) || mayHoldCases(line));
  const weight = (block: Line[]): number => block.length * (block[0]?.place === 'tests' ? 10 : 1);
  const blocks = runs.map((run) => run.filter(mayHoldCases)).sort((a, b) => weight(b) - weight(a));
  const { line = 0, lastLine = 0 } = best ? summaryOf(best) : {};
  const read = lines.filter((it) => it.number >= line && it.number <= lastLine && !isBlank(it));
  const block = best ? read : (blocks[0] ?? []);
  const range = `--lines ${block[0]?.number}-${block.at(-1)?.number} with --separator or --layout`;
  const flag = best ? `--reading 1 reads ${describe(best)}` : `${range} reads it`;
  return block.map((each) => skip(each, `this is the likeliest block; ${flag}`));
}
