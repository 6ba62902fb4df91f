import { isData, isOutputData } from '../text/cell.ts';
import { isBlank, isWording, type Line, marginOf, textOf } from '../text/lines.ts';
import { findArrows } from '../text/split.ts';
import { groupBy } from '../text/tally.ts';
import { blockAfter, textAfter } from './blocks.ts';
import { labelOf } from './labels.ts';
import type { Reader } from './proposal.ts';

/** What leads from an input to its output, and the parts of them that its line holds. */
type Connective = [by: 'an arrow' | 'a label' | 'words', before: string, after: string];

const VERB =
  /^\s*(?:([-\d["(].*[\d\]")]) |(?:[A-Za-z][a-z,']* ){0,9}?)(?:(?:become|give|return|output|result|yield|produce|print|turn|convert)s?(?: in| into| to| this| the following| us| would be| should be| is| will be| must be){0,2}|(?<=(?:^\s*\w+|ed) )(?:to|into|as))(?: ?:|\.{3}$|\s*$| (?=[-\d["]))/i;

function connectiveOf(line: Line): Connective | undefined {
  const { text, role } = line;
  const [arrow, another] = findArrows(text);
  const label = labelOf(line);
  // A bare `output` under one word is a header that shows the format.
  if (label) return label.isInput || text === 'output' ? undefined : ['a label', '', label.inline];
  if (arrow && !another) {
    const [before, after] = [text.slice(0, arrow.start).trimEnd(), text.slice(arrow.end).trim()];
    return before && after ? undefined : ['an arrow', before, after];
  }
  const [words, before = ''] = (text.length < 200 && role !== 'program' && VERB.exec(text)) || [];
  const after = text.slice(words?.length).trim();
  const holdsValues = before ? isData(before) && !after : !after || isOutputData(after);
  return words && holdsValues && !text.endsWith(';') ? ['words', before, after] : undefined;
}

export function isValueLine(line: Line): boolean {
  return !isBlank(line) && !isWording(line) && line.role !== 'title' && !/^-{3,}$/.test(line.text);
}

/** An input, a line such as `=>`, `Output:` or `becomes`, and the output. */
export const readConnectives: Reader = ({ lines }) => {
  const found = lines.flatMap((line, index) => {
    const [by, before = '', after = ''] = connectiveOf(line) ?? [];
    return by ? { line, index, by, before, after } : [];
  });
  const leads = found.map(({ index, before, line, by }, order) => {
    const previous = found[order - 1];
    const above = lines.slice((previous?.index ?? -1) + 1, index);
    const end = before ? above.length : above.findLastIndex((other) => !isBlank(other)) + 1;
    const isOther = (other: Line): boolean =>
      !isValueLine(other) || findArrows(other.text).length > 0;
    const start = above.slice(0, end).findLastIndex(isOther) + 1;
    const isApart = previous?.after !== '' || above.slice(0, start).some(isValueLine);
    // With no gap after the last output, only the nearest line can be told to be the input.
    const from =
      isApart && !(before && by === 'words') ? start : Math.max(start, end - (before ? 0 : 1));
    const isLabelled =
      by === 'a label' && above.some((it) => labelOf(it) && it.place === line.place);
    return { own: above.slice(from, end), isLabelled, start: index - above.length + from };
  });
  const cases = found.flatMap(({ line, by, before, after, index }, order) => {
    const { own = [], isLabelled } = leads[order] ?? {};
    const input = [...own, ...(before ? [{ ...line, text: before }] : [])];
    const text = textOf(input, input.length === 1 ? marginOf(input) : 0);
    const block = blockAfter(lines.slice(index + 1, leads[order + 1]?.start), after, text);
    if (!input[0] || isLabelled || labelOf(input[0]) || (!after && block.length === 0)) return [];
    const output = textAfter(line, after, block);
    return { by, lines: [...own, line, ...block], inputs: [text], output };
  });
  return [...groupBy(cases, ({ by }) => by)].map(([by, alike]) => {
    const layout = `inputs and outputs joined by ${by}`;
    return { layout, strength: by === 'words' ? 0.7 : 0.9, cases: alike };
  });
};
