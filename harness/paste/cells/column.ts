import { parseLiteral } from '../../values/literal.ts';
import type { Value } from '../../values/value.ts';
import { excerpt, type Kind } from '../reading.ts';
import {
  hasEllipsis,
  isEmpty,
  isLiteral,
  isSequence,
  itemsOf,
  PLACEHOLDER,
  parseLooseList,
  TRUTH_WORD,
} from '../text/cell.ts';
import { isProse } from '../text/prose.ts';
import { splitAt } from '../text/split.ts';
import { share } from '../text/tally.ts';
import type { Context } from './context.ts';

/** A cell's value, and why it may not be used. */
export type Typed = { value?: Value; fault?: string };
type Side = 'inputs' | 'outputs';
type CellReader = (cell: string) => Typed;

const QUOTED = /^(?:"[\s\S]*"|'[\s\S]*'|[“”][\s\S]*”|‘[\s\S]*’)$/;
const THOUSANDS = /^-?[1-9]\d{0,2}(?:,\d{3})*$/;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
const POWER = /^([1-9]\d{0,3})(?:\^|\*\*)(\d{1,3})(?: ?([-+]) ?(\d{1,9}))?$/;
/** A decimal with more digits than a number holds has to stay text. */
const LONG_DECIMAL = /^-?(?=\d*\.\d+$)[0.]*[1-9](?:\.?\d){20}/;

/** Gives all of a column's cells one type, which is the `known` one where they allow it. */
export function readColumn(cells: string[], side: Side, context: Context, known?: Kind): Typed[] {
  if (context.options[side] === 'text') return cells.map((value) => ({ value }));
  const whole = cells.filter((cell) => !hasEllipsis(cell) && !isEmpty(cell));
  const read = readerOfKind(whole, side, context, known) ?? chooseReader(whole, side, context);
  const model = whole[0] === undefined ? '' : read(whole[0]).value;
  if (side === 'outputs' && cells.includes('') && typeof model === 'string') {
    context.choose('a missing output is the empty string', '--lines leaves lines out');
  }
  const areDotted =
    typeof model === 'string' && whole.some((cell) => /^\.+$|[^.]\.\.[^.]/.test(cell));
  return cells.map((cell) => {
    if (Array.isArray(model) && /^(?:nothing|empty)$/i.test(cell)) return { value: [] };
    if (hasEllipsis(cell) && !areDotted) return { fault: 'an ellipsis is no value' };
    if (!isEmpty(cell)) return read(cell);
    if (typeof model === 'string' || Array.isArray(model)) return { value: model.slice(0, 0) };
    return { fault: `its ${side.slice(0, -1)} is empty` };
  });
}

/** What a flag, the challenge's other cases or a grid of numbers settles. */
function readerOfKind(
  cells: string[],
  side: Side,
  context: Context,
  known?: Kind,
): CellReader | undefined {
  if (known === 'text' && context.options[side] !== 'list') {
    return share(cells, (cell) => QUOTED.test(cell)) > 0.5 ? undefined : readText;
  }
  const grids = cells.map((cell) => cell.split('\n').map(itemsOf));
  const isEven = (rows: string[][]): boolean => rows.every((row) => row.length === rows[0]?.length);
  const areGrids = grids.every(
    (rows) => isEven(rows) && rows.flat().every((it) => NUMBER.test(it)),
  );
  const areMatrices = areGrids && share(grids, (rows) => rows[1]?.[1] !== undefined) >= 0.5;
  // An output is a drawing of a matrix, unless an input is a matrix too.
  context.hasMatrix ||= areMatrices && side === 'inputs';
  if (areMatrices && context.hasMatrix) return (cell) => ({ value: readRows(cell) });
  const isList = context.options[side] === 'list' || (known === 'list' && cells.every(isSequence));
  return isList ? readList : undefined;
}

function chooseReader(cells: string[], side: Side, context: Context): CellReader {
  const odd = cells.filter((cell) => !isLiteral(cell) || LONG_DECIMAL.test(cell));
  const [sample] = odd;
  function doubt(cell: string | undefined, kind: string, flag = 'text'): void {
    const otherwise = `--${side} ${flag} reads it as a ${flag === 'text' ? 'string' : 'list'}`;
    if (cell) context.choose(`${excerpt(cell)} is ${kind}`, otherwise);
  }
  const others = cells.filter((cell) => !TRUTH_WORD.test(cell));
  const hasOtherValue = others.some((cell) => isLiteral(cell) && !/^[01]$/.test(cell));
  if (side === 'outputs' && others.length < cells.length * 0.3 && !hasOtherValue) return readTruth;
  const areSeveral = odd.length > cells.length / 2 && cells.every(isSequence);
  if (share(cells, (cell) => QUOTED.test(cell)) > 0.5 && !areSeveral) return quotedReader(cells);
  if (sample === undefined) {
    // Bit strings, hexadecimal and numbers in parentheses are as often meant as text.
    const areBits = cells.length > 2 && cells.every((cell) => /^[01]+$/.test(cell));
    const coded = cells.find((it) => (areBits && it[2]) || /^0[xob]|^\([\d.]+\)$/i.test(it));
    doubt(coded, 'a number');
    return literalReader(cells);
  }
  if (cells.every((cell) => NUMBER.test(cell.replace(/^\+/, ''))) && sample.startsWith('+')) {
    doubt(sample, 'a number');
    return (cell) => readLiteral(cell.replace(/^\+/, ''));
  }
  if (odd.every((cell) => /^-?[1-9]\d{0,2}(?:_\d{3})+$/.test(cell)))
    return (cell) => parseLiteral(cell) ?? readLiteral(cell.replaceAll('_', ''));
  if (
    cells.every((cell) => THOUSANDS.test(cell) || NUMBER.test(cell)) &&
    cells.some((cell) => /,0|,\d+,/.test(cell))
  ) {
    doubt(sample, 'one number', 'list');
    return (cell) => readLiteral(cell.replaceAll(',', ''));
  }
  const arePowers = odd.length < cells.length && odd.every((cell) => POWER.test(cell));
  if (arePowers && cells.every((cell) => NUMBER.test(cell) || POWER.test(cell))) {
    doubt(sample, 'a number');
    return readPower;
  }
  if (cells.every((cell) => parseLooseList(cell))) {
    if (!sample.startsWith('[')) doubt(sample, 'a list');
    return (cell) => parseLiteral(cell) ?? { value: parseLooseList(cell) };
  }
  const values = cells.filter((cell) => !PLACEHOLDER.test(cell));
  const sequence = odd.find((cell) => isSequence(cell) && itemsOf(cell).length > 1);
  const hasLists = share(values, (cell) => /^[[{]/.test(cell) && isLiteral(cell)) > 0.5;
  const hasCodes = values.some((cell) => /^[\d\s,]+$/.test(cell) && !isSequence(cell));
  if (sequence && share(values, isSequence) >= 0.8 && !hasLists && !hasCodes) {
    const mayBeDecimal = odd.length < cells.length && odd.every((it) => /^-?\d+,\d+$/.test(it));
    if (mayBeDecimal || (!sequence.includes(',') && cells.length < 3)) doubt(sequence, 'a list');
    return (cell) => (isSequence(cell) ? readList(cell) : misfit(cell));
  }
  if (odd.length < cells.length && areStrays(odd, cells, hasLists)) {
    return (cell) => (hasLists && parseLooseList(cell) ? readList(cell) : readLiteral(cell));
  }
  const literal = cells.find((cell) => isLiteral(cell) && !/^" *"$/.test(cell));
  if (literal && QUOTED.test(literal)) {
    context.choose(`${excerpt(literal)} loses its quotes`, `--${side} text keeps them`);
  } else if (literal && !/^\d+$|\n/.test(sample) && odd.length <= cells.length / 2) {
    const chose = `${excerpt(literal)} is a string, because ${excerpt(sample)} in its column is one`;
    context.choose(chose, 'quote the strings, or leave lines out with --lines');
  } else if (share(odd, (it) => mayHoldValues(it, side)) > 0.6) doubt(sample, 'one string', 'list');
  return readText;
}

function mayHoldValues(cell: string, side: Side): boolean {
  if (/^\d+$/.test(cell)) return false;
  if (cell.includes('\n'))
    return side === 'inputs' && /\d[\s,]+\d/.test(cell) && !/[^\s\d,.[\]()-]/.test(cell);
  if (/\S [-+*/=?]+ \S/.test(cell.slice(0, 500))) return false;
  return !isProse(cell) && /, | \| |(?:^|\s)(?:-?\d+|\[.*\])(?:[\s,]|$)/.test(cell.slice(0, 500));
}

/** Whether the cells that are not literals are remarks and slips, not a sign of a text column. */
function areStrays(odd: string[], cells: string[], hasLists: boolean): boolean {
  if (odd.every((cell) => PLACEHOLDER.test(cell))) return true;
  if (cells.every((cell) => /^[()[\]{}<>\s]*$/.test(cell))) return false;
  const areNumbers = cells.every((cell) => odd.includes(cell) || NUMBER.test(cell));
  if (areNumbers && cells.length > 7 && odd.length === 1 && /[a-z]{4}/.test(`${odd}`)) return true;
  const areRemarks = odd.every(
    (it) => PLACEHOLDER.test(it) || (/\S +\S/.test(it) && !/\n/.test(it)),
  );
  return hasLists || (areRemarks && odd.length <= cells.length / 3);
}

function misfit(cell: string): Typed {
  return { value: cell, fault: `${excerpt(cell)} is not a value like the others in its column` };
}

function readLiteral(cell: string): Typed {
  return parseLiteral(cell) ?? misfit(cell);
}

/** Such as `10^15` and `2^31-1`, among plain numbers. */
function readPower(cell: string): Typed {
  const [, base, exponent = '', sign = '+', offset = '0'] = POWER.exec(cell) ?? [];
  return readLiteral(base ? `${BigInt(base) ** BigInt(exponent) + BigInt(sign + offset)}` : cell);
}

function literalReader(cells: string[]): CellReader {
  // Among tuples, `(5)` is one too, though Python would want a comma.
  if (cells.some((cell) => cell.startsWith('(') && splitAt(cell.slice(1, -1), /,/g).length > 1)) {
    return (cell) => readLiteral(cell.startsWith('(') ? `[${cell.slice(1, -1)}]` : cell);
  }
  // Among sets, `{}` is the empty one, and not an object.
  const areSets =
    cells.some((it) => /\{\s*[^\s}]/.test(it)) && !cells.some((it) => /["':]/.test(it));
  return (cell) => readLiteral(areSets ? cell.replace(/\{\s*\}/g, '[]') : cell);
}

function readTruth(cell: string): Typed {
  return TRUTH_WORD.test(cell) || /^[01]$/.test(cell)
    ? { value: /^[t1]/i.test(cell) }
    : misfit(cell);
}

function readText(cell: string): Typed {
  const value = QUOTED.test(cell) ? parseLiteral(cell)?.value : undefined;
  return { value: typeof value === 'string' ? value : cell };
}

function quotedReader(cells: string[]): CellReader {
  // One `\ ` or `\_` shows that the author does not escape backslashes.
  const strayBackslash = /\\[^nrtbfvxu0-7'"`/\n]|^"[^"]*\\"$/;
  const isRaw = cells.some((cell) => strayBackslash.test(cell.replaceAll('\\\\', '')));
  return (cell) => {
    const literal = parseLiteral(cell);
    if (literal && !(isRaw && QUOTED.test(cell))) return literal;
    const isSeveral =
      !literal && splitAt(cell, /[\s,]+/g).filter((it) => QUOTED.test(it)).length > 1;
    if (QUOTED.test(cell) && !isSeveral) return { value: cell.slice(1, -1) };
    return /^\w+$/.test(cell) && !PLACEHOLDER.test(cell) ? { value: cell } : misfit(cell);
  };
}

function readRows(cell: string): Value[][] {
  const byCommas = (row: string): string[] => splitAt(row.replace(/,$/, ''), /,/g);
  const rows = cell
    .split('\n')
    .map((it) => (it.includes(',') && !isSequence(it) ? byCommas : itemsOf)(it));
  const areLiterals = rows.flat().every(isLiteral);
  return rows.map((row) => row.map((item) => (areLiterals ? parseLiteral(item)?.value : item)));
}

function readList(cell: string): Typed {
  const whole = parseLiteral(cell)?.value ?? parseLooseList(cell);
  if (Array.isArray(whole)) return { value: whole };
  const rows = readRows(cell);
  return { value: rows.length === 1 || rows.every((row) => row.length === 1) ? rows.flat() : rows };
}
