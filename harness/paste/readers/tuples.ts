import { choice } from '../reading.ts';
import { isLiteral, withoutComment } from '../text/cell.ts';
import type { Line } from '../text/lines.ts';
import { isBracketed, splitAt } from '../text/split.ts';
import { runsOf } from '../text/tally.ts';
import type { Reader } from './proposal.ts';

const MAX_ITEMS = 4;
const DOUBT = choice('the last item of each entry is its output', '--lines picks other lines');

function valueOn({ text }: Line): string {
  return withoutComment(text.trim()).replace(/^(?:const )?\w+ = |[,;]$/g, '');
}

function itemsIn(value: string): string[] {
  return splitAt(value.slice(1, -1), /,/g).filter(Boolean);
}

/** A test suite's table: `(input, output),` on each line, a list of such tuples, or an object. */
export const readTuples: Reader = ({ lines }) =>
  runsOf(lines, (line) => isBracketed(valueOn(line)) && isLiteral(valueOn(line))).flatMap((run) => {
    const entries = run.flatMap((line) =>
      (run[1] ? [valueOn(line)] : itemsIn(valueOn(line))).map((entry) => ({
        lines: [line],
        cells: isBracketed(entry) ? itemsIn(entry) : splitAt(entry, /:/g),
      })),
    );
    const width = entries[0]?.cells.length ?? 0;
    const areEven = entries.every(({ cells }) => cells.length === width && cells.every(isLiteral));
    // Rows of plain numbers are far more often one input.
    const isMatrix = entries.every(({ cells }) => cells.every((it) => /^[-\d.]+$/.test(it)));
    if (!entries[1] || width < 2 || width > MAX_ITEMS || !areEven || isMatrix) return [];
    const cases = entries.map(({ lines, cells }) => {
      return { lines, inputs: cells.slice(0, -1), output: cells.at(-1) ?? '' };
    });
    return { layout: 'a table of tuples', strength: 0.4, cases, choices: [DOUBT] };
  });
