import type { Value } from '../../values/value.ts';
import { type Proposal, type RawCase, rangeOf } from '../readers/proposal.ts';
import type { Columns, Paste, PastedRules, PasteOptions } from '../reading.ts';
import { excerpt } from '../reading.ts';
import { isData, isLiteral } from '../text/cell.ts';
import { textOf } from '../text/lines.ts';
import { splitAt } from '../text/split.ts';
import { mostCommon } from '../text/tally.ts';
import { decisionFor, inputCountFor, ROUNDING, sequenceFor, toleranceFor } from '../wording.ts';
import { cleanCells } from './clean-cells.ts';
import { readColumn, type Typed } from './column.ts';
import { Context } from './context.ts';
import { doubtText, dropMisfits } from './misfits.ts';
import { splitInputs } from './split-inputs.ts';

export type Interpretation = Pick<Paste, 'cases' | 'inputNames' | 'skipped' | 'choices'> & {
  rules: PastedRules;
};
type TypedCase = RawCase & { input: Typed[]; outputs: Typed[] };

const MAX_INPUTS = 100;
const APPROXIMATE = /^(?:[~≈]=? ?|approx(?:\.|imately)? )(?=-?\.?\d)|(?<=\.\d{1,99})(?:\.\.\.|…)$/;
const RESERVED_WORDS = new Set(
  `f arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if import in instanceof let new null return static super
  switch this throw true try typeof var void while with yield`.split(/\s+/),
);

/** Turns the text of one reading's cases into values. */
export function interpret(
  proposal: Proposal,
  wording: string,
  options: PasteOptions,
  known?: Columns,
): Interpretation {
  const { cases: found, kind, isLenient, choices = [] } = proposal;
  if (kind === 'fixed output') {
    const cases = found.map((raw) => ({ ...rangeOf(raw.lines), input: [], outputs: [raw.output] }));
    return { cases, rules: {}, skipped: [], choices };
  }
  const context = new Context(options, known);
  const cells = cleanCells(found, context);
  const cleaned = isLenient
    ? context.keep(cells, ({ fault }) => fault)
    : dropMisfits(cells, context);
  const areRounded = ROUNDING.test(wording) || cleaned.some((row) => APPROXIMATE.test(row.output));
  const exact = areRounded && options.outputs !== 'text' ? cleaned.map(withDouble) : cleaned;
  const rows = dropOddCounts(splitInputs(exact, context, inputCountFor(wording)), context);

  const earlierChoices = context.choices.length;
  let kept = typeRows(rows, context, isLenient);
  if (kept.length < rows.length) {
    // A row that was skipped has no say in the types of the others.
    context.choices.length = earlierChoices;
    kept = typeRows(kept, context, isLenient);
  }
  doubtText(kept, context);
  const cases = kept.map((row) => ({
    ...rangeOf(row.lines),
    input: valuesIn(row.input),
    outputs: valuesIn(row.outputs),
  }));
  const areVerdicts = cases.every(({ outputs }) => typeof outputs[0] === 'boolean');
  const rules = areVerdicts ? decisionRules(proposal, wording, context) : {};
  if (kind === 'sequence') rules.sequence = sequenceFor(wording);
  const numbers = kept.map((it, at) =>
    typeof cases[at]?.outputs[0] === 'string' ? '' : it.output,
  );
  const tolerance = toleranceFor(numbers.join(' '), areRounded);
  if (tolerance) rules.tolerance = tolerance;
  const count = mostInputs(kept);
  const inputNames = toIdentifiers(kept.find(({ names }) => names?.length === count)?.names);
  return {
    cases,
    inputNames,
    rules,
    skipped: context.skipped,
    choices: choices.concat(context.choices),
  };
}

function withDouble(row: RawCase): RawCase {
  const output = row.output.replace(APPROXIMATE, '');
  return {
    ...row,
    output: /^-?(?=.{18,70}$)\d+\.\d+$/.test(output) ? String(Number(output)) : output,
  };
}

function decisionRules(
  { cases, frame = [] }: Proposal,
  wording: string,
  context: Context,
): PastedRules {
  const isListed = cases.some(({ output }) => /^(?:truth?y|false?y|falsly)\b/i.test(output));
  if (wording === '') return isListed ? { compare: 'truthy' } : {};
  const own = textOf([...frame, ...(cases[0]?.lines ?? [])]);
  const decision = decisionFor(`${wording}\n${own.toLowerCase()}`);
  if (decision.length > 0 || !isListed) return decision.length > 0 ? { decision } : {};
  const chose =
    "the question does not say how to give yes and no, so the strictest way, 'consistent', holds";
  context.choose(chose, '`decision` in challenge.ts allows others');
  return { decision: ['consistent'] };
}

/** A call or a name shows that an input is left out. Otherwise an odd count is a misread. */
function dropOddCounts(rows: RawCase[], context: Context): RawCase[] {
  const usual = mostCommon(rows.map(({ inputs }) => inputs.length));
  return context.keep(rows, ({ inputs: { length }, callee, names }) => {
    if (length > MAX_INPUTS) return 'it has too many inputs; --inputs list reads them as one';
    const isOdd = length !== usual && !callee && names?.length !== length;
    return isOdd && `it has ${length} input${length === 1 ? '' : 's'}, and most have ${usual}`;
  });
}

function mostInputs(rows: RawCase[]): number {
  return rows.reduce((most, { inputs }) => Math.max(most, inputs.length), 0);
}

/** Reads each column, and skips the rows with a cell that does not fit its own. */
function typeRows(rows: RawCase[], context: Context, isLenient?: boolean): TypedCase[] {
  const columns = Array.from({ length: mostInputs(rows) }, (_, index) => {
    const cells = rows.flatMap((row) => row.inputs.slice(index, index + 1));
    return readColumn(cells, 'inputs', context, context.known?.inputs[index]).reverse();
  });
  const answers = splitAlternatives(rows, context);
  const outputs = readColumn(answers.flat(), 'outputs', context, context.known?.outputs).reverse();
  const typed = rows.map((row, index) => {
    const input = row.inputs.flatMap((_, column) => columns[column]?.pop() ?? []);
    return { ...row, input, outputs: answers[index]?.flatMap(() => outputs.pop() ?? []) ?? [] };
  });
  const isStray = ({ fault, value }: Typed): boolean =>
    Boolean(fault) && !(isLenient && value !== undefined);
  return context.keep(typed, (row) => row.input.concat(row.outputs).find(isStray)?.fault);
}

function valuesIn(cells: Typed[]): Value[] {
  return cells.map(({ value }) => value);
}

function splitAlternatives(rows: RawCase[], context: Context): string[][] {
  const isSentence = (text: string): boolean =>
    /\S \S/.test(text) && !/ or /i.test(text) && !isData(text);
  const hasSentences = rows.some(({ output }) => isSentence(output));
  return rows.map(({ output }) => {
    const isWhole = context.options.outputs === 'text' || output.includes('\n');
    const pieces = isWhole
      ? []
      : splitAt(output, /,? or | \/ (?=.{0,99}etc\.?$|etc)/gi).filter((it) => !/^etc\.?$/.test(it));
    if (pieces.length < 2) return [output];
    if (pieces.every(isData)) {
      return pieces.slice(1).every(isLiteral) ? pieces.flatMap((it) => splitAt(it, /, /g)) : pieces;
    }
    if (hasSentences || pieces.some((piece) => /\s/.test(piece))) return [output];
    context.choose(`${excerpt(output)} allows either answer`, '--outputs text reads one string');
    return pieces;
  });
}

function toIdentifiers(names: string[] = []): string[] | undefined {
  const identifiers = names.map((name) => name.replace(/ (\w)/g, (_, it) => it.toUpperCase()));
  const usable = identifiers.filter(
    (it) => /^(?!in(put)?s?\d*$)[a-z_]\w*$/i.test(it) && !RESERVED_WORDS.has(it),
  );
  return names.length > 0 && new Set(usable).size === names.length ? identifiers : undefined;
}
