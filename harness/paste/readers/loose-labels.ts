import { isDivider, paragraphsOf, textOf } from '../text/lines.ts';
import { cutBefore } from '../text/tally.ts';
import type { Reader } from './proposal.ts';

const LABEL =
  /^\W{0,12}(?:\w+ ){0,2}?(?:(in(?:puts?)?|program|code|given)|out(?:p[ut]{1,3}s?)?|results?|answer|returns?|prints?)\b(?:[^:=\n]{0,30}?:|(?: (?:should|would|will) be| is)?(?: ?(?:[-=]+>|=))?(?: +|$))/i;

/** Labels in any words, each with the rest of its line or the next paragraph, whatever that holds. */
export const readLooseLabels: Reader = ({ lines }) => {
  const listed = lines.filter(({ place, role }) => place !== 'statement' || role !== 'statement');
  const entries = cutBefore(listed, ({ text }) => LABEL.test(text)).map(([line, ...below]) => {
    const [label = '', isInput] = LABEL.exec(line.text) ?? [];
    const inline = line.text.slice(label.length).trim();
    const [paragraph = []] = inline ? [] : paragraphsOf(below);
    const block = paragraph.filter((it, at) => at === 0 || it.role === 'data' || isDivider(it));
    return { isInput, lines: [line, ...block], text: inline || textOf(block) };
  });
  const cases = entries.flatMap(({ isInput, lines, text }, at) => {
    const input = entries[at - 1];
    return input?.isInput && !isInput
      ? { lines: [...input.lines, ...lines], inputs: [input.text], output: text }
      : [];
  });
  return [{ layout: 'loosely labelled inputs and outputs', strength: 0.4, cases }];
};
