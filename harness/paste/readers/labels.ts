import { isData, shapeOf, splitName } from '../text/cell.ts';
import type { Line } from '../text/lines.ts';
import {
  indentOf,
  isBlank,
  isWording,
  marginOf,
  paragraphsOf,
  textOf,
  trimBlankLines,
} from '../text/lines.ts';
import { isProse, isStatement } from '../text/prose.ts';
import { maskStrings } from '../text/split.ts';
import { cutBefore, takeUntil } from '../text/tally.ts';
import { blockAfter, isCaption, textAfter } from './blocks.ts';
import type { RawCase, Reader } from './proposal.ts';

/** `inline` is what follows the label on its line. */
type Label = { isInput: boolean; inline: string };
type Entry = Label & { line: Line; below: Line[] };

const LABEL =
  /^\s*(?:[-*•#/[]{1,2} ?|#?\d+[.):] *|(?:example|test|case|test case)s? ?#?\d*[:.]? +(?=\w))?(?:(?:an?|example|sample|test|expected|possible|the|your|desired|correct|valid|given|for|corresponding|program|final|printed|resulting) ){0,3}(?:(int?puts?|in|i(?=:)|stdin|given(?=:|$))|ou[tp]{1,3}uts?|out|o(?=:)|results?|returns?|answer|expected|stdout|solution)(?: ?copy| (?:string|list|array|number|stream|text|matrix|grid|data|value|file|example|sample)s?)?(?: ?#?\d{1,2}(?= ?:|\s*$)| (?:[a-z]|one|two|three|four)(?=:))?(?: ?\([^)]{0,80}\)(?= ?:|\s*$))?(?:\]? *(?::|[-=]+>|=|→|-(?= ))|\s*$|(\s)(?=\s*\S))/i;
const LATER_OUTPUT =
  /(?<=^|[\s,;])(?:(?:[-=]+>|→) ?)?(?:expected )?(?:output|out(?=:)|result(?=:))(?: ?[:=]| )/i;
/** A table of one sample, which a browser copies cell after cell. */
const TWO_COLUMNS = /^Sample Input \d+\s+Sample Output \d+\s?$/;
const WORKING =
  /\s[-=]+>\s|[a-z]{2} [a-z]+ [a-z]{2}|^\s+\w = |^(?:Process|Steps|Comput|Calcul)\w*:|^[A-Z][a-z]+ [a-z]+:$/;

export function labelOf({ text, role }: Line): Label | undefined {
  const [label, input, gap] = (role !== 'program' && LABEL.exec(text)) || [];
  const inline = text.slice(label?.length).trim();
  // With no colon, "Input is a list" is a sentence and "Input  Output" a header.
  if (label === undefined || (gap && !/^[-\d["'({]|^(?:truthy|false?y)$/.test(inline)))
    return undefined;
  return { isInput: input !== undefined, inline };
}

/** Cases that say `Input:` and `Output:`, in pairs or with all the inputs first. */
export const readLabels: Reader = ({ lines }) => {
  const entries = cutBefore(lines, (line) => labelOf(line) !== undefined).flatMap(toEntries);
  const groups = cutBefore(entries, (entry, at) => entry.isInput && !entries[at - 1]?.isInput);
  const cases = groups.flatMap((group) => {
    const inputs = group.filter((entry) => entry.isInput && holdsValue(entry));
    const outputs = group.filter((entry) => !entry.isInput);
    const given = outputs.filter(holdsValue);
    if (inputs.length > 1 && inputs.length === given.length) {
      return inputs.flatMap((input, index) => toCases([input], given[index]));
    }
    const last = group.findLast((entry) => entry.isInput) as Entry;
    const areNumbered =
      /^[^:]*[2-9]/.test(last.line.text) && !inputs.some((it) => it.below.some(isWording));
    return inputs.includes(last) ? toCases(areNumbered ? inputs : [last], outputs[0]) : [];
  });
  const frame = entries.flatMap(({ line, inline }) => (inline ? [] : line));
  return [{ layout: 'labelled inputs and outputs', strength: 0.97, cases, frame }];
};

function toEntries([line, ...below]: [Line, ...Line[]]): Entry[] {
  const { isInput, inline } = labelOf(line) as Label;
  // With nothing under it, the number in `Input 3` is the input.
  const bare = below.every(isBlank) && /^input (\d+):?$/i.exec(line.text)?.[1];
  if (bare) return [{ isInput, inline: bare, line, below }];
  const later = isInput && LATER_OUTPUT.exec(maskStrings(inline));
  if (TWO_COLUMNS.test(line.text)) {
    const rows = paragraphsOf(takeUntil(below, isWording));
    const sides = rows.length === 1 ? rows.flat().map((row) => [row]) : rows;
    return sides.length === 2
      ? sides.map((it, at) => ({ isInput: at === 0, inline: '', line, below: it }))
      : [];
  }
  if (!later) return [{ isInput, inline, line, below }];
  const input = inline.slice(0, later.index).trim();
  const rest = inline.slice(later.index + later[0].length).trim();
  const output = { isInput: false, inline: rest, line, below };
  return input
    ? [{ isInput, inline: input.replace(/[.,;]$|(?<=\w) \|$/, ''), line, below: [] }, output]
    : [];
}

/** The statement has labels too, over its description of the input and the output. */
function holdsValue({ inline, below, line }: Entry): boolean {
  const first = below.find((next) => !isBlank(next) && !next.text.endsWith(':'));
  if (first?.block !== undefined) return true;
  if (!inline && (first?.role === 'heading' || below.length === 0)) return false;
  const text = inline || (first?.text ?? '');
  if (/tests|example/.test(line.place))
    return inline !== '' || !isStatement(text) || /^[^.]{0,40}$/.test(text);
  return shapeOf(text) !== 'prose' && !isStatement(text) && !/[a-z]{2} [a-z]+ [a-z]{2}/.test(text);
}

function toCases(entries: Entry[], output: Entry | undefined): RawCase[] {
  const blocks = entries.map(inputBlock);
  const [first = []] = blocks;
  const margin = entries[0]?.inline ? 0 : marginIn(first);
  // Words between a label and a code block are its caption.
  const isCode = first[0]?.block !== undefined && first[0].block !== entries[0]?.line.block;
  const texts = entries.map(({ line, inline }, index) =>
    margin || isCode
      ? textOf(blocks[index] ?? [], margin)
      : textAfter(line, inline, blocks[index] ?? []),
  );
  const inputs = texts.flatMap((text) => text.split(/\nand (?=\S+$)/));
  const hasWording = blocks.some(
    (block) => block.slice(1).some(isWording) && !isProse(block[0]?.text ?? ''),
  );
  if (!output || hasWording || /^(?:none|no input)\b/i.test(inputs.join())) return [];
  const { line, inline, below } = output;
  const block = blockAfter(below, inline, inputs.join(' '));
  if (block.length === 0 && !inline && below.some(isWording) && line.place !== 'tests') return [];
  // A remark in place of an output is no empty output.
  if (
    block.length === 0 &&
    !inline &&
    /\([a-z]+ .*\)$/.test(line.text) &&
    !/empty|no /.test(line.text)
  )
    return [];
  const lines = entries.flatMap((it, at) => [it.line, ...(blocks[at] ?? [])]).concat(line, block);
  const text = margin && !inline ? textOf(block, margin) : textAfter(line, inline, block);
  const answers = /\beither\b/.test(line.text) ? text.replaceAll('\n', ' or ') : text;
  return [{ lines: [...new Set(lines)], inputs, output: answers }];
}

/** An input that is evenly indented shows the margin of the output too. */
function marginIn(block: Line[]): number {
  const margin = marginOf(block);
  const isEven = block.every((row) => isBlank(row) || indentOf(row.text) === margin);
  return isEven && (block[0]?.block === undefined || isData(textOf(block).trim())) ? margin : 0;
}

function inputBlock({ line, inline, below }: Entry): Line[] {
  const code = below.filter(({ block }) => block !== undefined && block !== line.block);
  if (code.length > 0 && !(inline && isData(inline))) return code;
  if (inline && isBlank(below[0])) return [];
  const start = below.findIndex((next) => !isBlank(next) && !isCaption(next));
  const top = inline || (below[start]?.text ?? '');
  const isPart = (next: Line): boolean =>
    !isWording(next) && (next.role === 'data' || isProse(top));
  const end = below.findLastIndex((next, at) => (at === start && !inline) || isPart(next));
  const whole = start < 0 ? [] : below.slice(start, end + 1);
  // After a value, arrows and words show the working.
  const areNamed = splitName(top.trim()).name !== undefined;
  const isValue = isData(top) || /^\S+$/.test(inline);
  return trimBlankLines(
    takeUntil(
      whole,
      ({ text }) =>
        isValue && WORKING.test(maskStrings(text)) && !(areNamed && isData(text.trim())),
    ),
  );
}
