import { withoutAffixes } from '../text/affixes.ts';
import { withoutComment } from '../text/cell.ts';
import { isBlank, type Line } from '../text/lines.ts';
import { isProse } from '../text/prose.ts';
import { maskNested } from '../text/split.ts';
import { share } from '../text/tally.ts';
import type { Reader } from './proposal.ts';

type Row = { line: Line; before: string; after: string };

const [MAX_ROW, MAX_RUNS] = [400, 4];

/** Lines that all have one word or sign in the middle, whatever it is: `3 should print 9`. */
export const readSharedWords: Reader = ({ lines }) => {
  const runs: Row[][] = [];
  let open = new Map<string, Row[]>();
  for (const line of lines.filter((it) => !isBlank(it) && it.role !== 'program')) {
    const text = line.text.length > MAX_ROW ? '' : line.text.trim();
    const previous = open;
    open = new Map();
    for (const { 0: word, index } of maskNested(text).matchAll(/(?<=\s)[^\s\d\uE000]+(?=\s)/g)) {
      // A minus is left to the reader of rows, which can tell when it is an operator.
      if (open.has(word) || word === '-') continue;
      const run = previous.get(word) ?? [];
      const [before, after] = [text.slice(0, index).trim(), text.slice(index + word.length).trim()];
      if (run.push({ line, before, after: withoutComment(after) }) === 2) runs.push(run);
      open.set(word, run);
    }
  }
  const lists = runs.map((run) => {
    const inputs = withoutAffixes(run.map(({ before }) => before));
    const outputs = withoutAffixes(run.map(({ after }) => after));
    return run.map(({ line }, at) => ({
      lines: [line],
      inputs: inputs.slice(at, at + 1),
      output: outputs[at] ?? '',
    }));
  });
  return lists
    .filter(
      (cases) =>
        share(cases, (it) => /\w \w+ \w/.test(it.output) && isProse(`${it.inputs} ${it.output}`)) <
        0.5,
    )
    .filter((cases) => share(cases, (it) => isProse(`${it.inputs}`)) < 0.5)
    .sort((left, right) => right.length - left.length)
    .slice(0, MAX_RUNS)
    .map((cases) => ({ layout: 'rows that share their words', strength: 0.4, cases }));
};
