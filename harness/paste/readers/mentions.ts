import { matchAt, readLiteral } from '../../values/literal.ts';
import { type Line, textOf, trimBlankLines } from '../text/lines.ts';
import { cutBefore, takeUntil } from '../text/tally.ts';
import type { RawCase, Reader } from './proposal.ts';

/** A value in a sentence or a block of its own, and the words that lead to it. */
type Mention = {
  lines: Line[];
  text: string;
  lead: string;
  kind: 'value' | 'block' | 'block after a value';
};
type Test = (mention: Mention) => boolean;

const INPUT =
  /\b(?:inputs?|given|takes?|consider|receives?|e\.g|example|instance|for|if|when|with)\b[^.]{0,45}$|\w\($/i;
const OUTPUT =
  /\b(?:outputs?(?:ted)?|returns?|results?|prints?|gives?|get|answer|yields?|produces?|becomes?|draw|(?:should|would|will|must) be|looks? like|ed (?:in)?to)\b(?:(?!input)[^.]){0,45}$|^\) ?(?:=|is) $|[-=]> $/i;
const VALUE_START =
  /(?<![\w'"^*/.+-])(?:[A-Za-z]\w* ?= ?)?(?:[-\d["'`{]|(?<!\w)\((?=[-\d]))|(?<=\b(?:input|output|return|print|string|word)s?(?: of| is| (?:would|should|will) be)?:? )(?![a-z]+\b(?!\.$)|[-\d["'`({]|\w+(?: ?=|\())(\S+?)(?=[.,]?(?: |$))/g;
const MAX_SENTENCE = 1000;

/** Where the values that start at an offset end, as in `x = 1 and y = 2`. */
function endOfValues(text: string, start: number): number {
  const name = matchAt(/[A-Za-z]\w* ?= ?/y, text, start)?.[0] ?? '';
  const end = readLiteral(text, start + name.length)?.end ?? start;
  const next = end + (matchAt(/,? and |, ?| /y, text, end)?.[0].length ?? 0);
  const further = end > start && next > end ? endOfValues(text, next) : next;
  return further > next ? further : end;
}

function mentionsIn(lines: Line[]): Mention[] {
  const isSentence = (it: Line, at: number): boolean =>
    !/data|blank|program/.test(it.role) &&
    !(it.role === 'prose' && lines[at - 2]?.text.endsWith(':'));
  return cutBefore(lines, isSentence).flatMap(([line, ...below]) => {
    const text = line.text.slice(-MAX_SENTENCE);
    // A full stop after a number ends the sentence.
    const values = text.replace(/(?<=\d)\.(?!\d)/g, '\n');
    const mentions: Mention[] = [];
    let from = 0;
    for (const { index, 1: word } of values.matchAll(VALUE_START)) {
      const end = index < from ? index : word ? index + word.length : endOfValues(values, index);
      if (end === index) continue;
      const cell = text.slice(index, end).replace(/(?<=[\d\]"`)]),? and /g, ', ');
      mentions.push({ lines: [line], text: cell, lead: text.slice(from, index), kind: 'value' });
      from = end;
    }
    const block = trimBlankLines(takeUntil(below, (it) => it.role === 'program'));
    const lead = text.slice(from).replace(/\.$/, '');
    return block[0]
      ? [
          ...mentions,
          {
            lines: block,
            text: textOf(block),
            lead,
            kind: mentions[0] ? 'block after a value' : 'block',
          },
        ]
      : mentions;
  });
}

/** Examples that are told in sentences, such as "For x = 1, the result should be 2." */
export const readMentions: Reader = ({ lines }) => {
  const mentions = mentionsIn(lines.filter(({ role }) => role !== 'explanation'));
  /** Pairs each output with an input among the values since the last one. */
  function pairs(ends: Test, pick: (before: Mention[]) => Mention | undefined): RawCase[] {
    let start = 0;
    return mentions.flatMap((output, at) => {
      const input = ends(output) && pick(mentions.slice(Math.max(start, at - 8), at));
      if (!input) return [];
      start = at + 1;
      return {
        lines: [...new Set([...input.lines, ...output.lines])],
        inputs: [input.text],
        output: output.text,
      };
    });
  }
  const isInput: Test = (it) => INPUT.test(it.lead) || /^\w+ ?=/.test(it.text);
  const isOutput: Test = (it) => OUTPUT.test(it.lead);
  const isShown: Test = (it) => it.kind === 'block after a value' && !/input/i.test(it.lead);
  const lists = {
    'the value before': pairs(
      (it) => isOutput(it) || isShown(it),
      (before) => before.slice(-1).find(isInput),
    ),
    'the last input': pairs(
      isOutput,
      (before) => before.findLast((it) => /input|given/i.test(it.lead)) ?? before.findLast(isInput),
    ),
    'the block before': pairs(isOutput, (before) => before.findLast((it) => it.kind !== 'value')),
    'the value above a block': pairs(isShown, (before) => before.at(-1)),
  };
  // Where some pairs are wrong, one of the last may still be the example.
  return Object.entries(lists).flatMap(([variant, all]) =>
    [all, ...all.slice(-2).map((it) => [it])].map((cases) => ({
      layout: 'sentences',
      variant,
      strength: 0.4,
      cases,
    })),
  );
};
