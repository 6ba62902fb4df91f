import { choice } from '../reading.ts';
import { endsBlock, isBlank, type Line, marginOf, textOf, trimBlankLines } from '../text/lines.ts';
import { cutBefore, share, takeUntil } from '../text/tally.ts';
import { labelOf } from './labels.ts';
import type { Proposal, Reader } from './proposal.ts';

const QUOTED =
  /\b(?:print|output|display|produce|return)(?:s|ing)? (?:[a-z]+:? ){0,5}?(?:["“`]([^"”`]{2,200})["”`]|(Hello,? [Ww]orld!?|\d[\d.]*\d\b))/;
const MAX_BLOCKS = 2;

/** One text to print, with no input. */
export const readFixedOutput: Reader = ({ lines, wording }, { markdown }) => {
  function propose(variant: string, block: Line[], text: string = textOf(block)): Proposal {
    const isIndented =
      markdown === undefined && block[0]?.block === undefined && marginOf(block) === 4 && block[1];
    const doubt = choice(
      "the four spaces before each row are Markdown's",
      '--no-markdown keeps them',
    );
    const cases = text
      ? [{ lines: block, inputs: [], output: isIndented ? textOf(block, 4) : text }]
      : [];
    return {
      layout: 'one fixed output',
      variant,
      strength: 0.3,
      cases,
      choices: isIndented ? [doubt] : [],
      kind: 'fixed output',
    };
  }
  const first = lines.find((line) => !isBlank(line));
  const parts = cutBefore(
    wording ? lines : [],
    (it) => it === first || endsBlock(it) || Boolean(labelOf(it)),
  );
  const blocks = parts.map(([above, ...below]) => {
    const code = below.find(({ block }) => block !== undefined);
    const own = code ? below.filter((line) => line.block === code.block) : below;
    return withoutRemarks(own, code !== undefined || !above.text.endsWith('.'));
  });
  const [opening = [], ...others] = blocks.filter((it) => it[0]);
  const largest = others
    .map((block) => ({ block, size: textOf(block).length }))
    .sort((a, b) => b.size - a.size);
  // A poem may use the question's own words, so it is also read up to the next heading.
  const leads = lines.filter(
    (it) =>
      it.role !== 'data' && /\b(?:print|output|produce|display)\b.*:$/i.test(it.text.slice(-200)),
  );
  const verses = leads.slice(0, 2).flatMap((lead) => {
    const below = trimBlankLines(lines.slice(lines.indexOf(lead) + 1));
    const verse = trimBlankLines(takeUntil(below, ({ role }) => role === 'heading'));
    return [propose('up to a heading', verse), propose('the first line', verse.slice(0, 1))];
  });
  const quotes = lines.filter((it) => it.role !== 'data' && QUOTED.test(it.text)).slice(0, 2);
  return [
    propose('', opening),
    ...largest.slice(0, MAX_BLOCKS).map(({ block }) => propose('', block)),
    ...verses,
    ...quotes.map((line) =>
      propose('in a sentence', [line], QUOTED.exec(line.text)?.slice(1).join('')),
    ),
  ];
};

/** Sentences around a drawing are no part of it, though those of a poem are. */
function withoutRemarks(lines: Line[], isLedInto: boolean): Line[] {
  const filled = lines.filter((line) => !isBlank(line));
  const isPoem = share(filled, ({ text }) => /[a-z]{2},? [a-z]{2}/i.test(text)) > 0.5;
  const isVerse = (line: Line): boolean =>
    isPoem && (line.role === 'prose' || line !== filled.at(-1));
  // A few words that no sentence leads into are the text's title.
  const title =
    !isLedInto &&
    filled[5] &&
    /^[A-Z][\w ()]{2,24}$/.test(filled[0]?.text ?? '') &&
    /[a-z]{3}/.test(filled[0]?.text ?? '');
  // Among rows with no words, a plain phrase is a caption.
  const isCaption = ({ text }: Line): boolean =>
    /^[A-Z][A-Za-z]+(?: [\w(),'-]+)+[.:]?$/.test(text) && /[a-z]{3}|^OEIS/.test(text) && isWordless;
  const isWordless = share(filled, ({ text }) => /[a-z]{3}/.test(text)) < 0.3;
  const kept = filled
    .slice(title ? 1 : 0)
    .filter(
      (line) =>
        line.block !== undefined || (line.role === 'data' && !isCaption(line)) || isVerse(line),
    );
  return kept[0] ? lines.slice(lines.indexOf(kept[0]), lines.indexOf(kept.at(-1) as Line) + 1) : [];
}
