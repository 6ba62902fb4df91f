import { isData } from '../text/cell.ts';
import { isBlank, isDivider, type Line, marginOf, textOf, trimBlankLines } from '../text/lines.ts';
import { isCaseTitle } from '../text/prose.ts';
import { cutBefore, runsOf, share } from '../text/tally.ts';
import { blockAfter } from './blocks.ts';
import { namesAnOutput } from './header.ts';
import { labelOf } from './labels.ts';
import type { RawCase, Reader } from './proposal.ts';

/** The lines of an input, and those of its output. */
type Pair = Line[][];

/** Cases that nothing marks but blank lines, rules, or a number above each. */
export const readParagraphs: Reader = ({ lines }, options) =>
  cutBefore(lines, (it, at) => it.place !== lines[at - 1]?.place).flatMap((part) => {
    const isListed = /tests|example/.test(part[0].place);
    const isValue = ({ role }: Line): boolean => role === 'data';
    const isSpaced = (it: Line, at: number): boolean => isBlank(it) && part[at + 1]?.text === '';
    const runs = runsOf(part, ({ role }) => role === 'data' || role === 'prose').filter(
      (rows) => !rows.some(labelOf) && !namesAnOutput(rows[0]?.text.split(/[,;\t]| {2,}/) ?? []),
    );
    // A sentence at the end of a paragraph is a remark, unless sentences are the data.
    const hasSentences =
      isListed && runs.filter(([first]) => first?.role === 'prose').length > runs.length * 0.3;
    const paragraphs = hasSentences
      ? runs
      : runs.map((rows) => rows.slice(0, rows.findLastIndex(isValue) + 1)).filter((it) => it[0]);
    const titled = cutBefore(part, ({ text }) => isCaseTitle(text)).map(([, ...below]) => {
      const [first, ...rest] = trimBlankLines(below);
      return first && isValue(first) ? [[first], blockAfter(rest)] : [];
    });
    const blocks = runsOf(
      part,
      (it, at) =>
        /data|prose|blank/.test(it.role) && !isSpaced(it, at) && !/^<[-=]+>$/.test(it.text),
    );
    const halves = (block: Line[]): Pair => runsOf(block, (it) => !isBlank(it) && !isDivider(it));
    const ruled = [blocks, paragraphs].map((all) =>
      all.map(halves).filter((it) => it.length === 2),
    );
    const byLines = (part[0].place === 'tests' && !paragraphs[1]) || options.layout === 'lines';
    const layouts: Record<string, Pair[]> = {
      'numbered inputs over their outputs': titled,
      'paragraphs that start with the input': paragraphs.map((it) => [it.slice(0, 1), it.slice(1)]),
      'paragraphs that end with the output': paragraphs.map((it) => [
        it.slice(0, -1),
        it.slice(-1),
      ]),
      'paragraphs that take turns': inTwos(paragraphs),
      'blocks in two halves': ruled.find((it) => it[1]) ?? [],
      'lines that take turns': byLines ? inTwos(paragraphs.flat().map((it) => [it])) : [],
    };
    return Object.entries(layouts)
      .map(([layout, pairs]) => ({ layout, strength: 0.3, cases: toCases(pairs) }))
      .filter(({ cases }) => isListed || cases[2]);
  });

function inTwos(blocks: Line[][]): Pair[] {
  return blocks.flatMap((_, at) => (at % 2 === 0 ? [blocks.slice(at, at + 2)] : []));
}

function toCases(pairs: Pair[]): RawCase[] {
  const arePairs = pairs.length > 2 && share(pairs, (it) => it.flat().length === 2) > 0.7;
  return pairs.flatMap(([input = [], output = []]) => {
    const lines = [...input, ...output];
    const margin = input[1] ? 0 : marginOf(lines);
    const isOdd = arePairs && lines.length > 2 && !lines.some(({ text }) => isData(text));
    const fault = isOdd ? 'it has more lines than the other cases' : undefined;
    const raw = { lines, inputs: [textOf(input, margin)], output: textOf(output, margin), fault };
    return input[0] && output[0] ? raw : [];
  });
}
