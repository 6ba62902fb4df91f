import { type Choice, choice, excerpt, type PasteOptions } from '../reading.ts';
import { isData, isOutputData } from '../text/cell.ts';
import { endsBlock, indentOf, isBlank, isDivider, type Line, paragraphsOf } from '../text/lines.ts';
import { maskNested } from '../text/split.ts';
import { MARKED, type Split, splitRow } from '../text/split-row.ts';
import { groupBy, mostCommon, runsOf, share } from '../text/tally.ts';
import { isHeader, isRemarkTitle, namesAnOutput, namesIn, pickColumns } from './header.ts';
import type { Proposal, RawCase, Reader } from './proposal.ts';

type Row = Split & { line: Line; isRuled: boolean };

/** A variant's name, and its columns from 0. The last is -1. */
type Picked = [variant: string, inputs: number[], outputs: number[]];

const MAX_COLUMNS = 8;
const BULLET = /^(?:[-*•]|\d+[.)]) +(?![-=]+>)(?=\S+ +\S)/;
/** A spreadsheet pads a title above its table, and an empty row, with separators. */
const PADDED = /^(?:[A-Za-z][^,;\t]{3,99})?([,;\t])\1+$/;
const COLUMNS_FLAG = '--columns 1,2 and the like pick others: the inputs, then the output';

/** One case a line. Each separator in each run of lines makes a proposal. */
export const readRows: Reader = ({ lines }, options) => {
  const runs = options.separator && options.lines ? [lines] : runsOf(lines, (it) => !endsBlock(it));
  return runs.flatMap((run) => {
    const rows = rowsIn(run, options);
    const title = rows.find(({ line, cells }) => line === rows[0]?.line && namesAnOutput(cells));
    const groups = groupBy(rows, (row) => row.separator);
    // A header titles rows with another separator only where few have its own.
    const own = groups.get(title?.separator ?? '') ?? [];
    const isTaken = own.length > 2 && title?.strength === MARKED;
    // Short paragraphs of one size are cases, and a minus in their lines is an operator.
    const sizes = paragraphsOf(run).map(({ length }) => length);
    if (sizes[1] && sizes.every((it) => it === sizes[0] && it > 1 && it < 4)) groups.delete('-');
    return [...groups].flatMap(([separator, alike]) => {
      const header = isTaken && alike !== own ? undefined : title;
      return propose(separator === 'spaces' ? align(alike, rows) : alike, header, options);
    });
  });
};

function rowsIn(run: Line[], options: PasteOptions): Row[] {
  const filled = run.filter((line, at) => !isBlank(line) && !(at < 3 && PADDED.test(line.text)));
  const items = filled.filter((line) => line.role !== 'title' && !isDivider(line));
  const isListed = share(items, ({ text }) => BULLET.test(text.trim())) > 0.8;
  const rows = filled.flatMap((line, index) => {
    const next = filled[index + 1];
    const text = isListed ? line.text.trim().replace(BULLET, '') : line.text.trim();
    const splits = isDivider(line) ? [] : splitRow(text, options);
    // An arrow at the end of a line points to the next one, unless that is a row too.
    const goesOn = splits[0]?.cells[1] === '' && next?.role === 'data' && !/>|→/.test(next.text);
    return goesOn
      ? []
      : splits.map((split) => ({ ...split, line, isRuled: !!next && isDivider(next) }));
  });
  const calls = rows.filter(({ callee }) => callee);
  // Where one function is called again and again, an arrow has no other reading.
  const areCalls = calls.length > 1 && share(calls, (row) => row.callee === calls[0]?.callee) > 0.8;
  const isMixed =
    calls.length > 3 && new Set(calls.map((row) => row.callee)).size > calls.length / 2;
  const called = new Set(areCalls ? calls.map(({ line }) => line) : []);
  // One row may have the empty input. Several go on from the row above.
  const steps = new Set(rows.filter(({ cells }) => cells[0] === '').map(({ line }) => line));
  // A table's caption may stand in a row above its header.
  const isCaption = ({ cells, separator }: Row): boolean =>
    separator === '|' && cells[2] !== undefined && cells.filter(Boolean).length < 2;
  return rows.filter((row) =>
    row.callee
      ? !isMixed
      : !called.has(row.line) && !(steps.size > 1 && steps.has(row.line)) && !isCaption(row),
  );
}

/** Aligned columns close up to one space where a cell is long, and a cell may hold a wide gap. */
function align(spaced: Row[], all: Row[]): Row[] {
  const titled = spaced.slice(0, 1).find(({ cells }) => namesAnOutput(cells));
  const width = titled?.cells.length ?? mostCommon(spaced.map(({ cells }) => cells.length)) ?? 0;
  const model = spaced.find(({ cells }) => cells.length === width);
  if (!model || width > MAX_COLUMNS || (spaced.length < 2 && !titled)) return spaced;
  const starts = gapsIn(model.line.text, /(?<=\S)\s{2,}(?=\S)/g).slice(0, width - 1);
  const byLine = new Map(spaced.map((row) => [row.line, row]));
  const sample = spaced.findLast(({ cells }) => cells.length === width)?.cells ?? [];
  return [...new Set(all.map(({ line }) => line))].flatMap((line) => {
    const own = byLine.get(line);
    if (own?.cells.length === width || line.role !== 'data' || line.number < model.line.number)
      return own ?? [];
    const gaps = gapsIn(line.text, /(?<=[^\s,])\s+(?=\S)/g);
    const nearest = (start: number): number =>
      gaps.reduce(
        (near, gap) => (Math.abs(gap - start) < Math.abs(near - start) ? gap : near),
        gaps[0] ?? 0,
      );
    const edges = [...new Set([0, ...starts.map(nearest)])];
    const cells = edges.map((edge, index) => line.text.slice(edge, edges[index + 1]).trim());
    const keepsTypes = cells.every(
      (cell, index) => isOutputData(cell) || !isData(sample[index] ?? ''),
    );
    const isRuled = cells.some((cell) => cell.endsWith(' |'));
    const isAlike = keepsTypes && !isRuled && (titled || cells.some(isData));
    const fits = cells.length === width && (own || isAlike);
    return fits ? { ...model, line, cells } : (own ?? []);
  });
}

function gapsIn(text: string, gap: RegExp): number[] {
  return [...maskNested(text).matchAll(gap)].map((match) => match.index + match[0].length);
}

function propose(
  [first, ...rest]: Row[],
  title: Row | undefined,
  options: PasteOptions,
): Proposal[] {
  if (!first) return [];
  const { separator, strength } = first;
  const isChain = strength === MARKED || separator === '=';
  const sample = rest.slice(0, 50).map(({ cells }) => cells);
  const verdict = options.header ?? isHeader(first.cells, sample, first.isRuled);
  const body = verdict
    ? rest.filter(({ cells }) => `${cells}` !== `${first.cells}`)
    : [first, ...rest];
  const width = mostCommon(body.map(({ cells }) => cells.length)) ?? 0;
  const headers = [verdict && first, options.header !== false && title].flatMap((row) => row || []);
  // A last column of remarks is empty in most rows.
  const fitting = ({ cells }: Row): boolean =>
    cells.length === width || (cells.length === width + 1 && isRemarkTitle(cells[width] ?? ''));
  const titles = headers.find(fitting)?.cells;
  const isNamed = namesAnOutput(titles ?? []);
  if (width > MAX_COLUMNS && !isChain && !options.columns && !options.separator) return [];
  // Any two words have a space between them.
  if (strength < 0.45 && !isNamed && body.length < 3 && !first.cells.every(isOutputData)) return [];
  const given = options.columns?.map((column) => column - 1);
  const showsWorking =
    isChain && !titles && !given && share(body, (row) => row.cells.length > 2) > 0.3;
  const [inputs, outputs, isGuess] = pickColumns(titles ?? Array(width).fill(''), isChain);
  const usual: Picked = ['', inputs, showsWorking ? [-1] : outputs];
  const picks: Picked[] = given
    ? [['', given.slice(0, -1), given.slice(-1)]]
    : [usual, ...otherPicks(strength < 0.45 && !isNamed ? 0 : width)];
  const mayDiffer = showsWorking || given || (titles && strength > 0.4);
  // Where a spreadsheet has quoted its titles too, the quotes say nothing of a cell's type.
  const isQuoted = isNamed && !isChain && titles?.every((it) => /^".*"$/.test(it));
  const layout = separator === 'call' ? 'calls' : `rows parted by ${separator}`;
  const frame = headers.map(({ line }) => line);
  return picks.map(([variant, inputs, outputs]) => {
    const names = titles && namesIn(inputs.map((index) => titles.at(index) ?? ''));
    const cases = body.flatMap(({ line, callee, ...row }): RawCase | [] => {
      const cells = row.cells.map((it) => (isQuoted ? it.replace(/^"(-?[\d.]+)"$/, '$1') : it));
      const results = outputs.map((index) => cells.at(index));
      const fits = !results.includes(undefined) && (mayDiffer || variant || cells.length === width);
      const output = results.length > 1 ? `[${results.join(', ')}]` : (results[0] ?? '');
      const raw = {
        lines: [line],
        inputs: inputs.map((at) => cells.at(at) ?? ''),
        output,
        names,
        callee,
      };
      const fault = `it has ${cells.length} columns; --columns 1,${cells.length} reads the first and last`;
      return fits ? raw : isChain ? { ...raw, fault } : [];
    });
    const choices = lostIndent(cases);
    const columns = [...inputs, ...outputs].map((index) => ((index + width) % width) + 1);
    if (verdict === 'likely')
      choices.push(
        choice(`${excerpt(first.line.text)} is a header`, '--no-header reads it as a case'),
      );
    if (showsWorking && !variant)
      choices.push(choice('a chain goes from the input to the output', COLUMNS_FLAG));
    else if ((isGuess && !given) || variant)
      choices.push(choice(`the columns to read are ${columns}`, COLUMNS_FLAG));
    return {
      layout,
      variant,
      strength: isNamed ? Math.max(strength, 0.8) : strength,
      cases,
      frame,
      choices,
    };
  });
}

function otherPicks(width: number): Picked[] {
  const rest = [...Array(width).keys()].slice(1);
  const picks: Picked[] = [
    ['the first column to the last', [0], [-1]],
    ['the first column to the second', [0], [1]],
    ['the first column to the rest', [0], rest],
    ['the first two columns to the third', [0, 1], [2]],
  ];
  return width > 2 && width <= MAX_COLUMNS ? picks : [];
}

/** Among rows that start in one column, bare text further in may start with a space. */
function lostIndent(cases: RawCase[]): Choice[] {
  const lines = cases.flatMap((raw) => (/^[^-\d["'(]/.test(raw.inputs[0] ?? '') ? raw.lines : []));
  const indents = lines.map(({ text }) => indentOf(text));
  const odd =
    new Set(indents).size === 2 && lines[indents.findIndex((it) => it > (indents[0] ?? 0))];
  if (!odd) return [];
  const chose = `the spaces that start line ${odd.number} are no part of its input`;
  return [choice(chose, 'quote the inputs to keep them')];
}
