import type { Judge } from '../../judge/judge.ts';
import type { Convention, Runnable } from '../../languages/convention.ts';
import { toSource, type Value } from '../../values/value.ts';
import type { Case } from '../../workspace/challenge.ts';
import { type Piece, printerOf } from '../instrument/pieces.ts';
import { type Script, textOf } from '../instrument/script.ts';
import type { Trace } from '../instrument/trace.ts';
import { literalsOf } from '../probes/literals.ts';
import { sortedBy } from '../search/random.ts';
import type { Step } from '../search/state.ts';
import { isIdentifier } from '../syntax/literals.ts';
import { type Problem, variableName, withPlainNames } from '../synthesis/problem.ts';

/** A solution, with the values at its pieces. */
export interface Traced {
  script: Script;
  traces: Trace[];
  /** Those that give the solution's own answer, and so are much the same problem as the whole. */
  answers: Trace[];
  steps: readonly Step[];
}

export interface Row {
  inputs: Value[];
  output: Value;
}

/** An expression that goes in the place of a piece. */
export interface Replacement {
  piece: Piece;
  code: string;
}

const MOST_ROWS = 240;
const LONGEST_ROW = 4000;
const LONGEST_CONSTANT = 16;
/** A longer answer is not a better idea, and mostly fits its rows by luck. */
const LONGEST_ANSWER = 130;
/** The sizes of synthesis count parentheses and quotes that the search will drop. */
const SLACK = { bytes: 4, share: 1.25 };
/** About what is left of a table once the rules have compacted it. */
export const TABLE_WORTH = 0.6;
/** A piece claims more of the budget up to this size. A lone shorter one leaves some unspent. */
const FULL_CLAIM_SIZE = 50;
const RETRIED_PIECES = 4;
const LEAST_UNITS_A_PIECE = 150_000;
const READS_CODES = /charCodeAt|codePointAt/;
/** The codes at the ends of the digits and the letters, and the one between the cases. */
const CLASS_BOUNDS = [32, 47, 48, 57, 58, 64, 65, 90, 91, 96, 97, 122, 123];
/** A recursion that is called at once. */
const CALLED_RECURSION = /^\(\$f=(\$\w+)=>(.*)\)\(([$\w]+)\)$/s;

function constantsOf(...scripts: string[]): (number | string)[] {
  const literals = scripts
    .map(literalsOf)
    .flatMap(({ numbers, texts }) => [
      ...numbers,
      ...texts,
      ...texts.filter((text) => /^\d$/.test(text)).map(Number),
    ]);
  const isWanted = (each: number | string): boolean =>
    ![0, 1, 2, ' '].includes(each) && String(each).length <= LONGEST_CONSTANT;
  return [...new Set(literals)].filter(isWanted);
}

/** A new answer tests characters with a class or a literal, where the original compared their codes. */
function withCharacters(constants: (number | string)[]): (number | string)[] {
  return constants.flatMap((each) => {
    if (typeof each === 'string' || !Number.isInteger(each) || each < 32 || each > 126) return each;
    return CLASS_BOUNDS.includes(each) ? [] : [String.fromCharCode(each), each];
  });
}

/** Distinct rows, each output in turn so that rare ones stay. Nothing if the inputs do not settle the output. */
function problemFrom(
  rows: readonly Row[],
  rest: Omit<Problem, 'inputs' | 'outputs'>,
): Problem | undefined {
  const outputs = new Map<string, string>();
  const turns = new Map<string, number>();
  const distinct: (Row & { turn: number; length: number })[] = [];
  for (const row of rows) {
    const [key, output] = [toSource(row.inputs), toSource(row.output)];
    if ((outputs.get(key) ?? output) !== output) return undefined;
    if (outputs.has(key) || key.length + output.length > LONGEST_ROW) continue;
    outputs.set(key, output);
    turns.set(output, (turns.get(output) ?? 0) + 1);
    distinct.push({ ...row, turn: turns.get(output) as number, length: key.length });
  }
  const varied = sortedBy(distinct, ({ turn }) => turn).slice(0, MOST_ROWS);
  // The enumeration runs on light rows, and the lighter the faster.
  const light = sortedBy(distinct, ({ length }) => length).slice(0, MOST_ROWS / 4);
  const kept = [...new Set([...varied, ...light])];
  if (kept.length === 0) return undefined;
  return { ...rest, inputs: kept.map((row) => row.inputs), outputs: kept.map((row) => row.output) };
}

function roomFor(size: number): number {
  return Math.min(LONGEST_ANSWER, Math.ceil(size * SLACK.share) + SLACK.bytes);
}

function isFixedText({ outputs }: Problem): boolean {
  return outputs.length === 1 && typeof outputs[0] === 'string';
}

/** A problem whose answer must rival a script of this size. */
export function rivalProblem(
  rows: readonly Row[],
  original: Runnable,
  size: number,
): Problem | undefined {
  const own = constantsOf(original.script);
  const constants = READS_CODES.test(original.script) ? withCharacters(own) : own;
  return problemFrom(rows, { isCondition: false, constants, maxSize: roomFor(size) });
}

/** The whole answer from the cases alone, for a function. `size` is what it has to rival. */
export function wholeProblem(
  judge: Judge,
  original: Runnable,
  cases: readonly Case[],
  size: number,
): Problem | undefined {
  const rows = cases
    .filter(({ outputs }) => outputs.length > 0)
    .map((each) => ({
      inputs: judge.inputFor(each, original.convention),
      output: each.outputs[0],
    }));
  const { length } = judge.challenge.inputNames;
  const padded = rows.map((row) => ({
    ...row,
    inputs: Array.from({ length }, (_, at) => row.inputs[at]),
  }));
  const problem = rivalProblem(padded, original, size);
  return problem && isFixedText(problem) ? { ...problem, maxSize: size * SLACK.share } : problem;
}

/** Whether a function of the inputs as they are can stand for this answer. */
export function takesWholeAnswer({ entry, output, channel, sequence }: Convention): boolean {
  const givesOneTerm = sequence === undefined || sequence.startsWith('nth');
  return entry.kind !== 'program' && !channel && givesOneTerm && output !== 'argument';
}

function asFunction(code: string, names: readonly string[]): string {
  const [, parameter, body = '', argument] = CALLED_RECURSION.exec(code) ?? [];
  if (parameter && names.length === 0) return `$f=(${parameter}=${argument})=>${body}`;
  const isPassedOn = names.length === 1 && argument === names[0] && !body.includes(argument ?? '');
  return parameter && isPassedOn ? `$f=${parameter}=>${body}` : `(${names})=>${code}`;
}

/** The code, and the same with copies of the variables that it sorts or reverses. */
export function withAndWithoutCopies(code: string): string[] {
  return [...new Set([code, code.replace(/(\$v\d+)(?=\.(?:sort|reverse|pop)\()/g, '[...$1]')])];
}

/** A script whose value is a function of the inputs as they are. */
export function plainAnswer(judge: Judge, original: Runnable, script: string): Runnable {
  const { inputNames } = judge.challenge;
  const convention: Convention = {
    ...original.convention,
    entry: { kind: 'value' },
    groups: [inputNames.map((_, input) => ({ input }))],
    textForm: 'string',
  };
  const names = inputNames.map((name) => `${name}_in`);
  return { script: withPlainNames(script, names), convention };
}

export function wholeAnswer(judge: Judge, original: Runnable, code: string): Runnable {
  const body = original.convention.output === 'print' ? `${printerOf(original)}(${code})` : code;
  const names = judge.challenge.inputNames.map((_, at) => variableName(at));
  return plainAnswer(judge, original, asFunction(body, names));
}

function pieceProblem(script: Script, { piece, names, rows }: Trace): Problem | undefined {
  const text = textOf(script, piece);
  const constants = constantsOf(text, script.script);
  // An expression must be shorter as it stands, but statements would be golfed anyway.
  const maxSize = roomFor(
    text.length * (piece.before === '(' ? 0.8 : 0.6) + TABLE_WORTH * piece.tableShare,
  );
  // A variable that is only there to fetch an operand is as remote as one that is not mentioned.
  const operands = names.filter((name) => !isIdentifier(name));
  const rest = operands.reduce((code, operand) => code.replaceAll(operand, '0'), text);
  const near = new Set([...operands, ...(rest.match(/[$\w]+/g) ?? [])]);
  const remote = [...names.keys()].filter((at) => !near.has(names[at] as string));
  const problem = problemFrom(rows, { isCondition: piece.isCondition, constants, maxSize, remote });
  return problem && isFixedText(problem) ? { ...problem, maxSize: text.length } : problem;
}

/**
 * A problem for each piece, with its share of a budget. Longer pieces get more. `tries` counts how
 * often each has been studied: new ones come first, and then a few at a time get a longer look.
 */
export function pieceTasks(
  { script, traces, answers }: Traced,
  isWholeStudied: boolean,
  tries: Map<string, number>,
  units: number,
): { trace: Trace; problem: Problem; claim: number }[] {
  const ends = new Set<number>();
  const all = traces.flatMap((trace) => {
    const { piece } = trace;
    // The ends of one function are much the same problem.
    const isRepeat =
      trace !== answers[0] &&
      (answers.includes(trace) || (piece.before !== '(' && ends.has(piece.end)));
    ends.add(piece.end);
    const isWhole = trace === answers[0] || isWholeBody(script, piece);
    const problem = isWhole && isWholeStudied ? undefined : pieceProblem(script, trace);
    if (!problem) return [];
    const size = isWhole ? LONGEST_ANSWER : Math.min(problem.maxSize, FULL_CLAIM_SIZE);
    return [
      {
        trace,
        problem,
        claim: (isWhole ? 3 * size : size) / (isRepeat ? 3 : 1),
        text: textOf(script, piece),
      },
    ];
  });
  const fewest = Math.min(...all.map(({ text }) => tries.get(text) ?? 0));
  const due = all.filter(({ text }) => (tries.get(text) ?? 0) === fewest);
  const most = [Math.max(RETRIED_PIECES, units / LEAST_UNITS_A_PIECE), RETRIED_PIECES][fewest] ?? 0;
  const tasks = due.slice(0, most);
  for (const { text } of tasks) tries.set(text, fewest + 1);
  const total = Math.max(
    fewest === 0 ? FULL_CLAIM_SIZE : 0,
    tasks.reduce((sum, { claim }) => sum + claim, 0),
  );
  return tasks.map((task) => ({ ...task, claim: task.claim / total }));
}

export function replacementFor({ piece, names }: Trace, code: string): Replacement {
  return { piece, code: withPlainNames(code, names) };
}

export function overlap(first: Piece, second: Piece): boolean {
  return first.start < second.end && second.start < first.end;
}

/** Whether the piece is all that the script does, so that it is the same problem as the whole answer. */
function isWholeBody({ script }: Script, { start, end }: Piece): boolean {
  return /^[^{;]{0,20}=>\{?$/.test(script.slice(0, start)) && end >= script.length - 1;
}

/** The replacements must not overlap. */
export function withReplacements(script: Script, replacements: readonly Replacement[]): Runnable {
  const text = sortedBy(replacements, ({ piece }) => -piece.start).reduce(
    (code, { piece, code: expression }) =>
      `${code.slice(0, piece.start)} ${piece.before}${expression}${piece.after}${code.slice(piece.end)}`,
    script.script,
  );
  // A list that a loop filled may now be assigned.
  const assigns = replacements.some(({ piece }) => piece.before.endsWith('='));
  return {
    script: assigns ? text.replace(/\bconst\b/g, 'let') : text,
    convention: script.convention,
  };
}
