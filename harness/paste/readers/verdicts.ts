import { choice, LAYOUTS } from '../reading.ts';
import { COMMAS_OR_SPACES, isData, isLiteral, withoutComment } from '../text/cell.ts';
import {
  endsBlock,
  isBlank,
  isDivider,
  isWording,
  type Line,
  paragraphsOf,
  textOf,
} from '../text/lines.ts';
import { titleOf } from '../text/prose.ts';
import { findArrows, splitAt } from '../text/split.ts';
import { cutBefore, groupBy, takeUntil } from '../text/tally.ts';
import { namesAnOutput } from './header.ts';
import { labelOf } from './labels.ts';
import type { Proposal, RawCase, Reader } from './proposal.ts';

const NO =
  /\b(?:invalid|incorrect|rejected|no|(?<=^(?:\S+ ){0,4}|(?:are|is|should|do|does|but) )not|non|negative cases|fail(?:s|ing)?)\b|(?<!do)n't\b/;
const YES = /\b(?:truth|valid|correct|accepted|yes|positive cases|pass(?:es|ing)?)\b/;
const OUTCOME =
  /^(?:[a-z]+ ){0,6}?(?:(?:should |must )?(?:outputs?|returns?|results? in|gives?|prints?)|evaluates? to):? (\S+?):?$/i;
const ASKS_WHETHER =
  /\b(?:whether|truth?y|false?y|true|false|decision|(?:determine|decide|check|detect|tell|find out)s? (?:me )?if|(?:distinct|consistent|different) (?:\w+ )?(?:values|outputs))\b/;
const SUBTITLE = /\b(?:edge|corner|more|large|larger|bigger|extra|special)\b/i;
const BY_PARAGRAPHS = choice(
  'each paragraph is one input',
  '--layout lines reads each line as one',
);
const UNFINISHED = /,? ?(?:\.\.\.|…)$|[,.]$/;

/** The title's words, and the inputs that follow it on its line. */
function partsOf({ text }: Line): [title: string, inline: string] {
  const [, title = '', inline = ''] = /^([^:]{1,120}):\s+(\S.*)$/.exec(text) ?? [];
  const isList = !/^(?:true|false)\b/.test(title) && isData(inline.replace(UNFINISHED, ''));
  const sentence = text.endsWith(':') ? text.slice(text.lastIndexOf('. ') + 1) : text;
  return isList ? [titleOf(title), inline] : [titleOf(sentence), ''];
}

function outputAnnouncedBy(
  line: Line,
  ownWords: (title: string) => string | false,
): string | false {
  const [title, inline] = partsOf(line);
  const words = title.split(' ').length;
  const isLabel = inline !== '' || /:\W?$/.test(line.text) || line.level !== undefined;
  const isRow = /["[\t|]| {2}|[-=]>|→|^(?:true|false),|\S: (?:true|false)\w?$/.test(title);
  const pointsOn = /\b(?:following|these|below)\b.*\b(?:truth?y|false?y)\b/.test(title);
  if (!/^[a-z(]/.test(title) || isRow || words > (pointsOn ? 30 : isLabel ? 16 : 5)) return false;
  const plain = new Set(
    title.match(/\b(?:truth?(?:y|ies)|false?(?:y|ies)|true|false)\b/g)?.map((word) => word[0]),
  );
  const endsRow =
    !isLabel && !pointsOn && words > 1 && /(?:true|false|y)$/.test(title) && line.role === 'data';
  if (plain.size > 0) return plain.size === 1 && !endsRow && (plain.has('t') ? 'truthy' : 'falsy');
  const isLabelled = /^\W*(?:example |sample )?output(?: #?\d+\W*$|: )/i.test(line.text);
  const outcome = !isLabelled && OUTCOME.exec(line.text.trim())?.[1];
  if (outcome && (isLiteral(outcome) || /^\W+$/.test(outcome))) return outcome;
  return (isLabel || (line.place !== 'statement' && /^[A-Z#/]/.test(line.text))) && ownWords(title);
}

/** Each title of a list, with the output that its inputs share. */
function findTitles(lines: Line[], asksWhether: boolean): Map<Line, string> {
  // "Balanced" and "Unbalanced" are yes and no by their contrast alone.
  const all = new Set(lines.map((line) => partsOf(line)[0]));
  const positiveOf = (title: string): string =>
    title.replace(/\b(?:not (?:an? )?|non-? ?|un|dis|i[nmr](?=[a-z]{4}))/, '');
  const negatives = new Set(
    [...all].filter((it) => positiveOf(it) !== it && all.has(positiveOf(it))),
  );
  const positives = new Set([...negatives].map(positiveOf));
  function ownWords(title: string): string | false {
    const isGeneral = asksWhether && !/outputs?\b|care/.test(title);
    if (negatives.has(title) || (isGeneral && NO.test(title))) return 'falsy';
    return (positives.has(title) || (isGeneral && YES.test(title))) && 'truthy';
  }
  const free = lines.filter(
    (_, at) => !/^(?:input:|(?:output|result):?)$/i.test(lines[at - 1]?.text ?? ''),
  );
  const titles = new Map(free.map((line) => [line, outputAnnouncedBy(line, ownWords) || '']));
  // A word that returns again and again is each case's own output.
  for (const alike of groupBy(lines, ({ text }) => text).values()) {
    for (const line of alike) if (!titles.get(line) || alike.length > 2) titles.delete(line);
  }
  // Where only one list is marked, as "not" something, the list before it is the other.
  const marked = [...titles.keys()].filter(
    ({ place, role }) => place !== 'statement' || role === 'statement',
  );
  if (asksWhether && marked[0] && marked.every((line) => titles.get(line) === 'falsy')) {
    const above = lines.slice(0, lines.indexOf(marked[0]));
    const list = above.slice(0, above.findLastIndex(({ role }) => role === 'data') + 1);
    const title = list.findLast((line) => isWording(line) || line.role === 'title');
    if (title?.place === marked[0].place) titles.set(title, 'truthy');
  }
  return titles;
}

/** Lists of inputs that share an output: most often yes and no. */
export const readVerdicts: Reader = ({ lines, wording }, { layout }) => {
  const named = findTitles(lines, wording === '' || ASKS_WHETHER.test(wording));
  const words = lines.filter(
    (it) => /^[A-Za-z]+:$/.test(it.text) && !isWording(it) && !labelOf(it),
  );
  const kinds = {
    '': named,
    'each title is the output': new Map(words.map((it) => [it, it.text.slice(0, -1)])),
  };
  return Object.entries(kinds).flatMap(([variant, titles]) => {
    const lists = cutBefore(lines, (line) => titles.has(line));
    // The same two titles again head the lists in another format, or more of them.
    const halves = lists.length === 4 ? [lists, lists.slice(0, 2), lists.slice(2)] : [lists];
    return (variant && !words[1] ? [] : halves).flatMap((own) =>
      (layout ? [layout] : LAYOUTS).map((by): Proposal => {
        const cases = own.flatMap(([title, ...below]) =>
          casesUnder(title, below, titles.get(title) ?? '', by),
        );
        const areContrasted = new Set(cases.map(({ output }) => output)).size > 1;
        return {
          layout: `lists of ${by} under their output`,
          variant,
          strength: areContrasted && !variant ? 0.95 : 0.4,
          cases,
          frame: own.map(([title]) => title),
          choices: !layout && cases.some((it) => it.lines[1]) ? [BY_PARAGRAPHS] : [],
        };
      }),
    );
  });
};

function casesUnder(
  title: Line,
  below: Line[],
  output: string,
  by: (typeof LAYOUTS)[number],
): RawCase[] {
  const items = partsOf(title)[1] ? [] : valuesBelow(below);
  if (by === 'lines' || !items[0]) return casesOnLines(title, items, output);
  return paragraphsOf(items).map((rows) => ({ lines: rows, inputs: [textOf(rows)], output }));
}

function valuesBelow(below: Line[]): Line[] {
  const start = below.findIndex((line) => !isBlank(line) && !isWording(line));
  const ends = (line: Line, at: number): boolean =>
    line.role === 'heading' ||
    (at > start &&
      (isWording(line) ||
        line.place === 'notes' ||
        (endsBlock(line) && !SUBTITLE.test(line.text)) ||
        /^don't care/i.test(line.text)));
  return takeUntil(below, ends).filter(
    (line, at) => /data|prose|blank/.test(line.role) && !(at === 0 && isDivider(line)),
  );
}

function casesOnLines(title: Line, items: Line[], output: string): RawCase[] {
  const inline = partsOf(title)[1];
  const isItem = ({ text }: Line): boolean =>
    /^(?!\s*$|\s*(?:\/\/|#) \w|input\b)/i.test(text) && !namesAnOutput(text.split(/ {2,}/));
  const rows = inline ? [title] : items.filter(isItem);
  const texts = rows.map(({ text }) => inline || text.trim());
  const cells = texts.map((text) => splitAt(text.replace(UNFINISHED, ''), COMMAS_OR_SPACES));
  // A few long lines hold many inputs each.
  const areJoined =
    texts.slice(0, -1).every((text) => text.endsWith(',')) &&
    (cells[0]?.length ?? 0) > (rows.length > 1 ? 6 : 2);
  const areItems =
    cells.flat().every(isData) || texts.every((text) => /^\w+(?:, ?[a-z]\w*){4,},?$/i.test(text));
  return rows.flatMap((line, index) => {
    const text = texts[index] ?? '';
    const before = text
      .slice(0, findArrows(text)[0]?.start ?? / {3}(?=.*[+*=])/.exec(text)?.index)
      .trim();
    const isExplained = isData(before) && /y$/.test(titleOf(title.text));
    const hasComment =
      isData(withoutComment(text)) ||
      /^\S+ \([A-Za-z]+ [a-z]/.test(text) ||
      / {2}(?:\/\/|#|\()| \/\/ /.test(text);
    const input = hasComment ? withoutComment(text) : isExplained ? before : text;
    const inputs = areItems && (inline || areJoined) ? (cells[index] ?? []) : [input];
    return inputs.map((each) => ({ lines: [line], inputs: [each], output }));
  });
}
