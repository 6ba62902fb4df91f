import { readLiteral } from '../../values/literal.ts';
import { hasWords, textAfter } from '../readers/blocks.ts';
import type { Proposal, RawCase } from '../readers/proposal.ts';
import { withoutAffixes } from '../text/affixes.ts';
import { COMMAS_OR_SPACES, isData, itemsOf } from '../text/cell.ts';
import { isBlank, type Line, mayHoldCases, textOf } from '../text/lines.ts';
import type { Outline } from '../text/outline.ts';
import { splitAt } from '../text/split.ts';
import { cutBefore, mostCommon, share, takeUntil } from '../text/tally.ts';

/** Gives other cases for the same lines. It gives none, or the same, where it does not apply. */
type Edit = (cases: RawCase[], lines: Line[]) => RawCase[];

const OPERATOR = / ?[+*/×|;&^] ?| (?:x|and|vs\.?|-) |(?<=\d)x(?=\d)/g;
const REMARK = /^[ \t]*(?:[:;,.]? +(?!or )\S|[*†]+$)|^\n/;
const RULE = /^[-=]{9,}\n|\n[-=]{9,}$/g;

/** Only a statement can speak for these. A bare `1+2 -> 3` keeps its input whole. */
const QUESTION_EDITS: Record<string, Edit> = {
  'without what each cell repeats': (cases) => {
    const inputs = withoutAffixes(cases.map((it) => it.inputs.join('\t').replace(RULE, '')));
    const outputs = withoutAffixes(cases.map(({ output }) => output.replace(RULE, '')));
    return cases.map((raw, at) => ({
      ...raw,
      inputs: inputs[at]?.split('\t') ?? [],
      output: outputs[at] ?? '',
    }));
  },
  'with inputs parted by spaces': splitBy(itemsOf),
  'with inputs parted by an operator': splitBy((cell) => splitAt(cell, OPERATOR)),
};

const EDITS: Record<string, Edit> = {
  'without remarks after the outputs': (cases) =>
    cases.map((raw) => ({ ...raw, output: firstValue(raw.output) })),
  'with the first line of each input': (cases) =>
    cases.map((raw) => ({ ...raw, inputs: raw.inputs.map(valueAboveWords) })),
  'with the first line of each output': (cases) =>
    cases.map((raw) => ({ ...raw, output: valueAboveWords(raw.output) })),
  'with all inputs before their outputs': (cases) => (cases[3] ? [] : cases.flatMap(unzip)),
};

/** These take in more lines, which only a clear mark can vouch for. */
const WIDENING_EDITS: Record<string, Edit> = {
  'with the lines below each output': (cases, lines) => {
    const loose = looseLines(cases, lines);
    return cases.map((raw) => {
      const last = raw.lines.at(-1) as Line;
      const below = loose.get(last) ?? [];
      const more = below.slice(0, below.findLastIndex(({ role }) => role === 'data') + 1);
      const output =
        raw.output.includes('\n') && more[0]
          ? `${raw.output}\n${textOf(more)}`
          : textAfter(last, raw.output, more);
      return { ...raw, lines: [...raw.lines, ...more], output };
    });
  },
  'with the lines above each input': (cases, lines) => {
    const loose = looseLines(cases, lines.toReversed());
    return cases.map((raw) => {
      const more = takeUntil(loose.get(raw.lines[0] as Line) ?? [], isBlank).reverse();
      const inputs = raw.inputs.map((it, at) =>
        at === 0 && more[0] ? `${textOf(more)}\n${it}` : it,
      );
      return { ...raw, lines: [...more, ...raw.lines], inputs };
    });
  },
};

/** The same list with its cells read in other ways. */
export function editsOf(proposal: Proposal, { lines, wording }: Outline): Proposal[] {
  const isFaint = proposal.strength < 0.45 && proposal.cases[0]?.lines[0]?.place !== 'tests';
  if (proposal.kind || proposal.variant || isFaint) return [];
  const edits = {
    ...(wording ? QUESTION_EDITS : {}),
    ...EDITS,
    ...(proposal.strength >= 0.6 ? WIDENING_EDITS : {}),
  };
  return Object.entries(edits).flatMap(([variant, edit]) => {
    const cases = edit(proposal.cases, lines);
    return cases[0] ? { ...proposal, cases, variant } : [];
  });
}

function firstValue(cell: string): string {
  const text = cell.trim();
  const end = readLiteral(text, 0)?.end ?? /^[^\s:,]+(?=:| +[(#/-]| {2})/.exec(text)?.[0].length;
  return end && REMARK.test(text.slice(end))
    ? text.slice(0, end)
    : cell.replace(/(?<=\w)[.*]$/, '');
}

function valueAboveWords(cell: string): string {
  const [first = '', second = ''] = cell.split(/\n+/, 2);
  return hasWords(second) && !isData(second.trim()) ? first : cell;
}

function splitBy(split: (cell: string) => string[]): Edit {
  return (cases) => {
    const isOpen = cases.every(({ inputs }) => inputs.length === 1 && !isData(`${inputs}`));
    const rows = isOpen ? cases.map((raw) => ({ ...raw, inputs: split(`${raw.inputs}`) })) : [];
    const count = mostCommon(rows.map(({ inputs }) => inputs.length)) ?? 0;
    const isEven = share(rows, (it) => it.inputs.length === count) > 0.7;
    return count > 1 && count < 7 && isEven ? rows : [];
  };
}

/** A list of inputs over a list of as many outputs. */
function unzip(raw: RawCase): RawCase[] {
  const sides = [raw.inputs.join('\n'), raw.output];
  const items = sides.map((it) => splitAt(it, isData(it) ? COMMAS_OR_SPACES : / {2,}/g));
  const blocks = [/\n\n+/, /\n+/].map((gap) => sides.map((it) => it.split(gap)));
  const ways = items[0]?.[2] ? [...blocks, items] : blocks;
  const [inputs = [], outputs = []] =
    ways.find(([left, right]) => left?.[1] && left.length === right?.length) ?? [];
  return outputs.map((output, at) => ({ ...raw, inputs: inputs.slice(at, at + 1), output }));
}

/** The data that follows each line of the cases, and belongs to none of them. */
function looseLines(cases: RawCase[], lines: Line[]): Map<Line, Line[]> {
  const used = new Set(cases.flatMap((it) => it.lines));
  const ends = (line: Line): boolean => !mayHoldCases(line) && !isBlank(line);
  return new Map(
    cutBefore(lines, (it) => used.has(it)).map(([line, ...rest]) => [line, takeUntil(rest, ends)]),
  );
}
