import fc, { type Arbitrary } from 'fast-check';
import { toExactJson, type Value } from '../../harness/values/value.ts';
import type { Spelling } from './spellings.ts';

type Printer = (inputs: string[], output: string) => string;

const text = fc.string({ unit: fc.constantFrom(...'ab1 ,:|#->=/\\"\'()[.\t\n→'), maxLength: 8 });
const integer = fc.oneof(fc.integer(), fc.nat(30), fc.bigInt({ min: 2n ** 60n, max: 2n ** 70n }));
const KINDS: Arbitrary<Value>[] = [
  integer,
  text,
  fc.boolean(),
  fc.array(integer),
  fc.array(text),
  fc.array(fc.array(fc.nat())),
];
const table = fc
  .array(fc.constantFrom(...KINDS), { minLength: 2, maxLength: 4 })
  .chain((columns) => fc.array(fc.tuple(...columns), { minLength: 1, maxLength: 6 }));

function partedBy(separator: string): Printer {
  return (inputs, output) => inputs.join(', ') + separator + output;
}

const aligned = partedBy('    ');
const stacked: Printer = (inputs, output) => `Input:\n${inputs.join(', ')}\nOutput:\n${output}`;
const PRINTERS: Printer[] = [
  ...[' -> ', ' => ', ' --> ', ' ==> ', ' → ', ': ', '\t', ' | '].map(partedBy),
  aligned,
  stacked,
  (inputs, output) => `${inputs.join(' ')} -> ${output} // note`,
  (inputs, output) => `(${inputs.join(', ')}) => ${output} (a remark)`,
  (inputs, output) => `| ${inputs.join(', ')} | ${output} |`,
  (inputs, output) => `f(${inputs.join(', ')}) == ${output}`,
  (inputs, output) => `Input: ${inputs.join(', ')}\nOutput: ${output}`,
];
// Under `Output:` and a number, a row of aligned numbers may be more of that output.
const mixture = fc
  .array(fc.constantFrom(...PRINTERS), { minLength: 1, maxLength: 3 })
  .filter((chosen) => !(chosen.includes(stacked) && chosen.includes(aligned)));

/** Random cases in any spelling of one or a few lines, or in a mixture. */
export const printedCases: Arbitrary<Spelling> = fc
  .tuple(table, mixture, fc.constantFrom('\n', '\n\n'))
  .map(([rows, chosen, gap]) => {
    const printed = rows.map((row, index) => {
      const cells = row.map((it) => toExactJson(it));
      return chosen[index % chosen.length]?.(cells.slice(0, -1), cells.at(-1) ?? '');
    });
    return [printed.join(gap), ...rows.map((row) => [row.slice(0, -1), row.at(-1)])];
  });

const SUITES: [start: string, entry: Printer, end: string][] = [
  ['', (inputs, output) => `(${inputs.join(', ')}, ${output}),`, ''],
  ['', (inputs, output) => `[${inputs.join(', ')}, ${output}],`, ''],
  ['tests = [\n', (inputs, output) => `  [${inputs.join(', ')}, ${output}],`, '\n]'],
];
const heading = fc.constantFrom('', 'Write a function for the task.\n\nTest cases\n\n');

/** Random cases as a test suite's table. One that holds only numbers would be a matrix. */
export const printedSuites: Arbitrary<Spelling> = fc
  .tuple(table, fc.constantFrom(...SUITES), heading)
  .filter(([rows]) => rows.length > 2 && rows.flat().some((it) => typeof it === 'string'))
  .map(([rows, [start, entry, end], lead]) => {
    const cells = rows.map((row) => row.map((it) => toExactJson(it)));
    const printed = cells.map((it) => entry(it.slice(0, -1), it.at(-1) ?? '')).join('\n');
    return [lead + start + printed + end, ...rows.map((row) => [row.slice(0, -1), row.at(-1)])];
  });

const row = fc.stringMatching(/^ {0,6}[#*/\\|_+o][ #*/\\|_+o-]{0,6}[#*/\\|+o]$/);
const drawings = fc.array(fc.array(row, { minLength: 2, maxLength: 5 }), {
  minLength: 2,
  maxLength: 4,
});
const head = fc.constantFrom('Input: N\nOutput:\n', '#N\nN\n', 'n = N\n', 'N ->\n', 'N:\n\n');

/** Random drawings, each under its number. */
export const printedDrawings: Arbitrary<Spelling> = fc
  .tuple(drawings, head)
  .map(([pictures, label]) => {
    const printed = pictures.map((rows, n) => label.replaceAll('N', `${n + 1}`) + rows.join('\n'));
    return [printed.join('\n\n'), ...pictures.map((rows, n) => [[n + 1], rows.join('\n')])];
  });
