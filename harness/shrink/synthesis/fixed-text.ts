import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';
import { operand } from './operator.ts';
import { type Problem, shortest, sizeOf, variableName } from './problem.ts';
import { searchTable } from './tables.ts';
import { spellLiteral } from './term.ts';

type Solve = (problem: Problem, effort: Effort) => string | undefined;

/** Each cell's position in a text, counted one way, and the loop that counts so. */
interface Counting {
  positionOf(index: number, length: number): number;
  spell(cell: string, length: number): string;
}

const LONGEST_TEXT = 3000;
const MOST_SYMBOLS = 4;
const WIDEST_CELL = 4;
const LONGEST_FORMULA = 24;
const POSITION = variableName(0);

const COUNTINGS: Counting[] = [
  {
    positionOf: (index, length) => length - index,
    spell: (cell, length) =>
      `($f=${POSITION}=>${POSITION}?${operand(cell)}+$f(${POSITION}-1):"")(${length})`,
  },
  {
    positionOf: (index) => index,
    spell: (cell, length) =>
      `($f=${POSITION}=>${POSITION}<${length}?${operand(cell)}+$f(${POSITION}+1):"")(0)`,
  },
];

function periodOf(text: string): number {
  let period = 1;
  while (!text.startsWith(text.slice(period))) period++;
  return period;
}

/** The text as repeats of its period, or else of its lines' periods. */
function repeated(text: string): string {
  const unit = text.slice(0, periodOf(text));
  const lines = text.split('\n');
  const forms = [spellLiteral(text)];
  if (text.length > 1 && 2 * unit.length <= text.length + 1) {
    const inner = repeated(unit);
    const isWhole = text.length % unit.length === 0;
    const times = text.length / unit.length;
    forms.push(
      isWhole ? `${operand(inner)}.repeat(${times})` : `"".padEnd(${text.length},${inner})`,
    );
  } else if (lines.length > 1) forms.push(lines.map(repeated).join('+`\n`+'));
  return shortest(forms) as string;
}

/** Runs of one character, with their lengths written out for a `replace` to expand. */
function runLengths(text: string): string[] {
  if (/\d/.test(text)) return [];
  const runs = text.match(/(.)\1*/gs) ?? [];
  const [first = '', second = ''] = mostCommon([...text.replaceAll('\n', '')]);
  const ofAny = runs.map((run) => (run.length > 2 ? run.length + run.charAt(0) : run));
  const ofOne = runs.map((run) => (run[0] === first && run.length > 1 ? run.length : run));
  let turn = 0;
  const inTurn = text.replace(/(.)\1{0,8}/g, (run) => {
    if (run[0] !== first && run[0] !== second) return run;
    const skip = (run[0] === first) === (turn++ % 2 === 0) ? '' : '0';
    turn += skip.length;
    return skip + run.length;
  });
  return [
    `${spellLiteral(ofAny.join(''))}.replace(/(\\d+)(.)/gs,($x,$y,$t)=>$t.repeat($y))`,
    `${spellLiteral(ofOne.join(''))}.replace(/\\d+/g,$x=>${spellLiteral(first)}.repeat($x))`,
    `${spellLiteral(inTurn)}.replace(/\\d/g,$x=>${spellLiteral(first + second)}[$t^=1].repeat($x),$t=1)`,
  ];
}

/** The text cut into as few cells as still leaves few kinds of them. */
function cellsOf(text: string): string[][] {
  const widths = Array.from({ length: WIDEST_CELL }, (_, at) => at + 1);
  const cuts = widths.map(
    (width): string[] => text.match(new RegExp(`\\n|.{1,${width}}`, 'gu')) ?? [],
  );
  const kindsIn = (cells: string[]): number => new Set(cells).size;
  const few = cuts.filter(
    (cells) => kindsIn(cells) <= Math.min(MOST_SYMBOLS, kindsIn(cuts[0] ?? [])),
  );
  return [...new Set([few[0], few.at(-1)])].filter((cells) => cells !== undefined);
}

function spellLookup(symbols: readonly string[], index: string): string {
  const areSingle = symbols.every(({ length }) => length === 1);
  return `${areSingle ? spellLiteral(symbols.join('')) : `[${symbols.map(spellLiteral)}]`}[${index}]`;
}

/** Each cell from its position. Line ends at even distances get a test of their own. */
function formula(cells: string[], counting: Counting, effort: Effort): string | undefined {
  const width = cells.indexOf('\n') + 1;
  const isEven =
    width > 1 && cells.every((cell, at) => (cell === '\n') === ((at + 1) % width === 0));
  const rows = [...cells.keys()].filter((at) => !isEven || cells[at] !== '\n');
  const symbols = mostCommon(rows.map((at) => cells[at] as string));
  const problem = {
    inputs: rows.map((at) => [counting.positionOf(at, cells.length)]),
    constants: [],
    maxSize: LONGEST_FORMULA,
    isCondition: false,
  };
  const orders = [symbols, symbols.toReversed()];
  const lookups = orders.map((order, turn) => {
    const outputs = rows.map((at) => order.indexOf(cells[at] as string));
    const index = searchTable({ ...problem, outputs }, effort.share(1 / (orders.length - turn)));
    return index && spellLookup(order, index);
  });
  const lookup = shortest(lookups);
  const rest = counting.positionOf(width - 1, cells.length) % width;
  const lineEnd = `${POSITION}%${width}${rest > 0 ? `-${rest}` : ''}`;
  return lookup && counting.spell(isEven ? `${lineEnd}?${lookup}:"\\n"` : lookup, cells.length);
}

/** Each line from its number. */
function byLine(text: string, solve: Solve, effort: Effort): string | undefined {
  const lines = text.split('\n');
  if (lines.length < 4) return undefined;
  const units = lines.map((line) => line.slice(0, periodOf(line || ' ')));
  const constants = [lines.length, lines[0]?.length ?? 0, ...mostCommon([...units, ...text])];
  const inputs = lines.map((_, row) => [row]);
  const line = solve(
    { inputs, outputs: lines, constants, isCondition: false, maxSize: text.length / 2 },
    effort,
  );
  return line && `[...Array(${lines.length})].map(($x,${POSITION})=>${line}).join\`\n\``;
}

/** Ways to write one text, longest first. */
export function fixedText(text: string, solve: Solve, effort: Effort): string[] {
  if (text.length > LONGEST_TEXT) return [];
  const searches = cellsOf(text).flatMap((cells) =>
    COUNTINGS.map((counting) => (share: Effort) => formula(cells, counting, share)),
  );
  searches.push((share) => byLine(text, solve, share));
  const found = searches.flatMap(
    (search, at) => search(effort.share(1 / (searches.length - at))) ?? [],
  );
  return [repeated(text), shortest(runLengths(text)) ?? [], ...found]
    .flat()
    .sort((first, second) => sizeOf(second) - sizeOf(first));
}
