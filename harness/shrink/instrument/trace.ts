import type { JudgeContext } from '../../judge/context.ts';
import { withoutFinalNewline } from '../../judge/text.ts';
import { toSource, type Value } from '../../values/value.ts';
import type { Case } from '../../workspace/challenge.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { observe, type Script, textOf } from './script.ts';

/** What a piece gave, and what its variables held just before. */
export interface Trace {
  piece: Piece;
  /** The piece's operands and variables that always held plain data. */
  names: string[];
  rows: { inputs: Value[]; output: Value; case: number }[];
}

const MOST_PIECES = 40;
const LONGEST_VALUE = 1500;

/**
 * Within a case, later visits are sampled ever more thinly, so that a long loop does not drown the
 * rest. A variable that cannot be read, or that is no plain data, is not asked for again.
 */
const PRELUDE = `
  let $$visits = [], $$random = 1;
  const $$lost = {};
  const $$reset = () => { $$visits = []; };
  const $$plain = (_, value) => {
    const isData = typeof value == 'object'
      ? !value || /Array|Object/.test({}.toString.call(value)) && !(value.length > 500)
      : typeof value != 'function' && (typeof value != 'number' || value - value == 0);
    if (!isData) throw 0;
    return value;
  };
  const $$copy = (key, read) => {
    if (!$$lost[key]) try {
      const text = $$json([read()], $$plain);
      if (text.length < ${LONGEST_VALUE}) return text;
    } catch {}
    $$lost[key] = true;
    return '[]';
  };
  const $$in = (id, ...variables) => {
    $$step();
    $$random = $$random * 48271 % 2147483647;
    const visit = $$visits[id] = -~$$visits[id];
    if ($$lost[id] || $$random / 2147483647 * visit > 1.2) return;
    return variables.map((read, at) => $$copy(id + ':' + at, read)) + '';
  };
  const $$out = (id, inputs, value) => {
    if (inputs != null) $$report('[' + id + ',[' + inputs + '],' + $$copy(id, () => value) + ']');
    return value;
  };`;

/** A value comes in a list, which is empty if it could not be copied. */
type Report = [id: number, inputs: Value[][], output: Value[]];

function parseReport(text: string): Report[] {
  try {
    return [JSON.parse(text)];
  } catch {
    // The solution has changed a built-in, or the output limit cut the line.
    return [];
  }
}

/** What is recorded before a piece, each with the variable that it reads from. */
function readingsOf(script: Script, { operands, names }: Piece): Map<string, string | undefined> {
  return new Map([
    ...operands.map((each): [string, string] => [textOf(script, each), each.holder]),
    ...names.map((name): [string, undefined] => [name, undefined]),
  ]);
}

function traceFrom(
  script: Script,
  piece: Piece,
  reports: { report: Report; case: number }[],
): Trace[] {
  if (reports.length === 0 || reports.some(({ report }) => report[2].length === 0)) return [];
  const readings = readingsOf(script, piece);
  const codes = [...readings.keys()];
  const columnOf = (code: string): Value[] =>
    reports.map(({ report }) => report[1][codes.indexOf(code)]?.[0] ?? null);
  const isOfUse = (code: string): boolean => {
    const [holder, column] = [readings.get(code), columnOf(code)];
    if (holder === undefined) return !column.includes(null);
    // A lookup in a constant table is what a formula could replace.
    const isTable =
      new Set(columnOf(holder).map(toSource)).size === 1 && columnOf(holder)[0] !== null;
    return !isTable && column.some((value) => value !== null) && !column.some(Array.isArray);
  };
  const kept = codes.filter(isOfUse).map((code) => codes.indexOf(code));
  const rows = reports.map(({ report: [, inputs, [output]], case: index }) => ({
    inputs: kept.map((at) => inputs[at]?.[0] ?? undefined),
    output: piece.isCondition ? Boolean(output) : output,
    case: index,
  }));
  // Where it gives nothing, as a helper may for a bad argument, anything may well do.
  const given = rows.filter(({ output }) => output !== null);
  const names = kept.map((at) => codes[at] as string);
  return [{ piece, names, rows: 2 * given.length > rows.length ? given : rows }];
}

/** Runs the script on the cases in the sandbox, and samples the values at its longest pieces. */
export async function tracesOf(
  context: JudgeContext,
  script: Script,
  cases: readonly Case[],
  msLeft: () => number,
): Promise<Trace[]> {
  const pieces = piecesOf(script).slice(0, MOST_PIECES);
  const wrappings = pieces.flatMap((piece, id) =>
    piece.wrappings(
      `$$in(${[id, ...[...readingsOf(script, piece).keys()].map((code) => `()=>${code}`)]})`,
      id,
    ),
  );
  const observations = await observe(
    context,
    script,
    { prelude: PRELUDE, wrappings },
    cases,
    msLeft,
  );
  const byPiece = pieces.map((): { report: Report; case: number }[] => []);
  for (const [index, { reports, outcome }] of observations.entries()) {
    for (const [id, inputs, output] of reports.flatMap(parseReport)) {
      const printed = [withoutFinalNewline(outcome.printed ?? '')];
      byPiece[id]?.push({
        report: [id, inputs, pieces[id]?.isOutput ? printed : output],
        case: index,
      });
    }
  }
  return pieces.flatMap((piece, id) => traceFrom(script, piece, byPiece[id] ?? []));
}
