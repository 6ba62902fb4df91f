import { isData } from '../text/cell.ts';
import type { Line } from '../text/lines.ts';
import { cutBefore } from '../text/tally.ts';
import { blockAfter, hasWords, textAfter } from './blocks.ts';
import { labelOf } from './labels.ts';
import type { Reader } from './proposal.ts';

/** Gives the input that a line holds, if it is a head of this kind. */
type Head = (text: string, line: Line) => string | undefined;

const ASSIGNMENT =
  /^(?:[#/]+ ?|[Ff]or )?([A-Za-z]\w* ?=.*?)(?: \([^()]*\)|, (?:print|output)s?)? ?:?$/;
const CALL = /^(?:[>$]{1,3} ?)?([A-Za-z_][\w.]*\( ?(.*?) ?\)) ?[;:=]?$/;
const COMMAND =
  /^(?:[>$%] ?(?:(?:python\d?|ruby|perl|node|java|php) )?[a-z./][\w./-]+|\.\/[\w.-]+) (?:<<< )?([^|<>;]+)/;
const PLAIN = /^[\w"[][\w ,.!?'"[\]]*$/;
const MAX_HEAD = 1000;

function valuesIn(pattern: RegExp): (text: string) => string | undefined {
  return (text) => pattern.exec(text)?.slice(1, 2).find(isData);
}

const HEADS: [layout: string, strength: number, head: Head][] = [
  ['an input label', 0.75, inputOfLabel],
  ['an assignment', 0.8, valuesIn(ASSIGNMENT)],
  ['a call', 0.8, (text) => (isData(CALL.exec(text)?.[2] || '?') ? CALL.exec(text)?.[1] : '')],
  ['a prompt', 0.75, (text) => valuesIn(/^>+ ?(.+)/)(text) ?? COMMAND.exec(text)?.[1]?.trim()],
  [
    'a value and a colon',
    0.7,
    (text) =>
      valuesIn(/^(?![TF])(?:Size |Level |Order )?(.+):$/)(text) ?? /^(\W):$/.exec(text)?.[1],
  ],
  ['a word and a colon', 0.4, (text, line) => (labelOf(line) ? '' : /^(\S+):$/.exec(text)?.[1])],
  [
    'a value and a verb',
    0.6,
    valuesIn(/^(.+?) (?:should |would )?(?:give|output|return|become|print)s?:?$/),
  ],
  ['a prompt and text', 0.6, (text) => /^(?:> |>>+ ?)([\w-].*)/.exec(text)?.[1]],
  ['a value', 0.45, (text, line) => (line.text.startsWith(text) && isData(text) ? text : '')],
  ['a line of text', 0.35, (text, { role }) => (role === 'data' && PLAIN.test(text) ? text : '')],
];

function inputOfLabel(text: string, line: Line): string | undefined {
  const label = labelOf(line);
  if (!label?.isInput || /output/i.test(label.inline)) return undefined;
  return label.inline.replace(/:$/, '') || /^input (\d+):?$/i.exec(text)?.[1];
}

/** A line that gives the input, and the output under it. */
export const readHeads: Reader = ({ lines }) =>
  HEADS.map(([layout, strength, head]) => {
    const short = lines.filter(
      (it) => it.text.length < MAX_HEAD && !/blank|program|explanation/.test(it.role),
    );
    const inputs = new Map(
      short.map((line) => [
        line,
        head(line.text.trim().replace(/(?<=\)) +(?:#|\/\/) .*/, ''), line),
      ]),
    );
    const parts = cutBefore(lines, (line) => Boolean(inputs.get(line)));
    let heads: Line[] = [];
    const cases = parts.flatMap(([line, ...below]) => {
      const own = [...heads, line];
      // `w = 2` and `h = 3` may take a line each.
      heads = below.length === 0 && layout === 'an assignment' && own.length < 8 ? own : [];
      const input = own.map((each) => inputs.get(each)).join(', ');
      const block = blockAfter(below, '', input);
      const isLabelled = labelOf(line) && below.some((it) => labelOf(it)?.isInput === false);
      const output = textAfter(line, '', block);
      const isUnmarked = strength < 0.4 && (block.length < 2 || hasWords(output));
      if (!output || isLabelled || isUnmarked || block.some(labelOf)) return [];
      return { lines: [...own, ...block], inputs: [input], output };
    });
    return { layout: `outputs under ${layout}`, strength, cases };
  });
