import type { RawCase } from '../readers/proposal.ts';
import { excerpt } from '../reading.ts';
import { isData, isEmpty, isOutputData, PLACEHOLDER, shapeOf } from '../text/cell.ts';
import { isPicture, isStatement } from '../text/prose.ts';
import { maskStrings } from '../text/split.ts';
import { mostCommon, share } from '../text/tally.ts';
import type { Context } from './context.ts';

/** Says why a case is skipped. */
type Check = (row: RawCase, index: number) => string | false | undefined;

const DESCRIPTION = /^[(<[{][. ]*[A-Za-z]{2,}(?: [A-Za-z'/-]+)+[)>\]}]$/;
const NAMED_SPACE =
  /[(<[{](?:\d+ )?(?:newline|space|tab|LF)s?[)>\]}]|\S ?[(<[{]empty\b|^ *<-+ [a-z]{3}/i;
/** In a value of several lines: a label, a remark, a step, or another way to write it. */
const INTRUSION =
  /\b(?:in|out)puts?:|^(?:alt\w*|or ?|[a-z]+ [a-z]+):|^#[a-z]{3,} ['a-z]|^ *\.\.\. +#|\d\n\.\n\.\n\.$| or$|\S +\([a-z]+ [a-z\d &]+\)$|\s(?:<-+|\^|\] \d) ?[a-z]{2}|^=> ?\d|\n\n\d+ -> |\d +\/\/ |^>+\n\n/im;
const WORDS = /[A-Za-z][a-z] [a-z]{2}|[a-z]{3}:$/;
const TRAITS = [/\d/, /[a-z]/, /[A-Z]/, /[a-z] [a-z]/i, /[^\w\s]/];

/** Skips what is laid out as a case, but holds no values or is unlike the rest. */
export function dropMisfits(rows: RawCase[], context: Context): RawCase[] {
  const { inputs, outputs, header } = context.options;
  const usual = mostCommon(rows.flatMap((row) => row.callee?.toLowerCase() ?? []));
  const checks: Check[] = [
    ({ fault }) => fault,
    ({ callee = usual }) =>
      callee?.toLowerCase() !== usual && `it calls ${callee}, and most call ${usual}`,
    ...(header === undefined ? [headerCheck(rows)] : []),
    ...(inputs ? [] : [inputCheck(rows)]),
    ...(outputs === 'text' ? [] : [outputCheck(rows)]),
  ];
  return context.keep(rows, (row, index) => checks.map((check) => check(row, index)).find(Boolean));
}

/** A header has words on both sides, and neither is written as the rest of its column is. */
function headerCheck(rows: RawCase[]): Check {
  const sides = [({ inputs }: RawCase) => inputs.join(), ({ output }: RawCase) => output];
  const others = rows.slice(1, 50);
  const areValues = share(rows, (row) => sides.every((side) => isData(side(row)))) > 0.9;
  function standsOut(row: RawCase, side: (of: RawCase) => string): boolean {
    const text = side(row);
    if (/["\d]/.test(text) || !/[a-z]/i.test(text) || isData(text)) return false;
    const differs = (trait: RegExp): boolean =>
      others.every((other) => trait.test(side(other)) !== trait.test(text));
    return areValues || (row === rows[0] && others.length > 2 && TRAITS.some(differs));
  }
  return (row) => {
    const isHeader = !row.lines[1] && !row.callee && sides.every((side) => standsOut(row, side));
    return isHeader && 'it shows the format; --no-header reads it as a case';
  };
}

function inputCheck(rows: RawCase[]): Check {
  const values = share(rows, ({ inputs }) => inputs.every(isData));
  const isApart =
    (rows.at(-1)?.lines[0]?.number ?? 0) > (rows.at(-2)?.lines.at(-1)?.number ?? 1e9) + 2;
  const afterthought =
    isApart && !rows.slice(0, -1).some((row) => /\w \w/.test(`${row.inputs}`)) && rows.at(-1);
  const hasBrackets = share(rows, ({ inputs }) => /^[(<[{]/.test(`${inputs}`)) > 0.4;
  const areCalls = rows.every(({ inputs }) => /^[a-z]+[A-Z_]\w+\(.*\)$/.test(`${inputs}`));
  function faultIn(input: string, row: RawCase): string | false {
    if (isEmpty(input) || isData(input)) return false;
    if (/^-{3,}$/.test(input) && !rows[1]) return 'its input is a rule';
    if (/^-?\d+ +or +-?\d+$/.test(input)) return 'it has two inputs to choose from';
    const isProse =
      shapeOf(input) === 'prose' &&
      (values > 0.5 || row === afterthought || (!rows[1] && isStatement(input)));
    if (isProse || areCalls || /[a-z)] +\/\/$/.test(input) || (input === '//' && !rows[2]))
      return `it reads as ${isProse ? 'prose' : 'code'}`;
    if ((DESCRIPTION.test(input) && !hasBrackets) || NAMED_SPACE.test(maskStrings(input)))
      return 'its input is only described';
    return input.includes('\n') && INTRUSION.test(input) && 'its input has a remark in it';
  }
  return (row) => {
    const fault = row.inputs.map((input) => faultIn(input, row)).find(Boolean);
    return fault && `${fault}; --inputs text reads it as it stands`;
  };
}

function outputCheck(rows: RawCase[]): Check {
  const texts = rows.filter(({ output }) => !isOutputData(output) && !isEmpty(output));
  const hasBrackets = share(rows, ({ output }) => /^[(<[{]/.test(output)) > 0.4;
  const areWorded = rows.length > 1 && share(rows, ({ output }) => WORDS.test(output)) > 0.5;
  const areEmpty = rows.every(({ output }) => output === '');
  function isDescribed(output: string, input: string): boolean {
    const isOutcome = PLACEHOLDER.test(output) || /^.(?:error|any|does not|not)\b/i.test(output);
    if (/^[(<[]\w/.test(output) && isOutcome) return true;
    if (output === '???') return !input.includes('?');
    if (DESCRIPTION.test(output) ? !hasBrackets : /^undefined behaviou?r$/i.test(output))
      return true;
    if (output.endsWith(':') && /^[a-z]+ /i.test(output)) return !input.includes(':');
    const isAlone = rows.length > 3 && texts.length === 1;
    return isAlone && /^(?:results?$|outputs?$|irrelevant|does ?n|don't|not |any)/i.test(output);
  }
  function hasRemark(output: string, input: string): boolean {
    const [last = '', ...above] = output.split('\n').reverse();
    const endsInWords =
      WORDS.test(last) && ![input, ...above].some((it) => WORDS.test(it.toLowerCase()));
    const isIntruded = INTRUSION.test(output) && !INTRUSION.test(input);
    return above.length > 0 && (isIntruded || (endsInWords && !areWorded));
  }
  function faultIn({ inputs, output }: RawCase): string | false {
    if (isData(output) || isEmpty(output)) return areEmpty && 'it has no output';
    const isImage = /\.(?:png|jpe?g|gif|svg)$|image/i.test(output) && isPicture(output);
    if (isImage && !inputs.some(isPicture)) return 'its output is a picture';
    if (isDescribed(output, inputs.join())) return 'its output is only described';
    return hasRemark(output, inputs.join()) && 'its output has a remark in it';
  }
  return (row) => {
    const fault = faultIn(row);
    return fault && `${fault}; --outputs text reads it as it stands`;
  };
}

/** Reports text that may describe a value, where it is read as one. */
export function doubtText(rows: RawCase[], context: Context): void {
  const areTexts = share(rows, ({ output }) => isOutputData(output)) <= 0.5;
  const hasLists = rows.some(({ inputs }) => inputs[0]?.startsWith('['));
  for (const { inputs, output, lines } of rows) {
    const isOutcome = [PLACEHOLDER, NAMED_SPACE].some((it) => it.test(output)) && !isData(output);
    const isAbridged = /\w\.\.\."$/.test(output) && !/\.\./.test(`${inputs}`);
    if ((areTexts && isOutcome && !isEmpty(output)) || isAbridged) {
      const chose = `${excerpt(output)} on line ${lines[0]?.number} is the text to output`;
      context.choose(chose, 'delete the case if it only describes the outcome');
    }
    if (hasLists && /^\([\d, -]+\)$/.test(inputs[0] ?? '')) {
      context.choose(`${excerpt(inputs[0] ?? '')} is a list`, '--inputs text keeps its brackets');
    }
  }
}
