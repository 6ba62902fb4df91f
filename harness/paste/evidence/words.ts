import type { RawCase } from '../readers/proposal.ts';
import type { Line } from '../text/lines.ts';
import type { Outline } from '../text/outline.ts';
import { lastSentence } from '../text/prose.ts';
import { type Measures, sharesOf } from './measures.ts';

/** What kind of task the question sets. */
const TOPICS = Object.entries({
  'no input':
    /\b(?:no|without(?: \w+){0,2}|(?:not|n't) (?:take|accept|require|read)(?: any)?) (?:user )?input|kolmogorov/g,
  input: /\binputs?\b|\bgiven\b|\btakes?\b|\baccepts?\b|\breceives?\b|argument|parameter/g,
  printing: /\b(?:print|display|draw|produce|reproduce|exactly)/g,
  orders:
    /(?:^|[.!:] |\b(?:to|must|should|will|that|which|and) )(?:print|output|produce|display|draw)s? (?:out )?(?:the following|this|exactly|all|these)/gm,
  chance: /\brandom|\bpossible outputs?|\bany valid|\bcurrent (?:time|date)/g,
  whether: /\bwhether|\btruth?y|\bfalse?y|\bdecision|(?:determine|decide|check) if/g,
  terms:
    /\b[nki][-'‘ ]?th\b|\bfirst [nk]\b|\b(?:[01]|zero|one)-(?:index|based)|\binfinite|\bsequence (?:rules|challenge|i\/o)/g,
  sequences: /\bsequence|\boeis/g,
  programs:
    /\bquine|source code|\bpopularity|\bpolyglot|\bcops|\brobbers|\bimage|\bpixel|\btips\b|\bbots?\b/g,
  strings: /\b(?:given|takes?|input)\b[^.\n]{0,30}\b(?:string|text|word|sentence|character)/g,
  numbers: /\b(?:given|takes?|input)\b[^.\n]{0,30}\b(?:integer|number)\b/g,
  'several inputs': /\b(?:given|takes?|input)\b[^.\n]{0,50}\b(?:and|two|three|pair)\b/g,
  'a number for output':
    /\b(?:output|return|print|find|compute)\b[^.\n]{0,30}\b(?:number|integer|count|sum|how many)\b/g,
});
/** What the sentence before the cases may say of them. */
const CUES = Object.entries({
  'an order':
    /\b(?:print|output|echo|produce|display|draw|write|reproduce|recreate|generate|render|return)(?:s|ing)?\b/,
  'a pointer': /\b(?:exact(?:ly)?|following|this|below|these)\b|(?:prints?|outputs?):?$/,
  'the task': /\b(?:task|challenge|goal|your|must|should|need)\b/,
  'one of many': /\b(?:examples?|e\.g|instance|possible|sample|might|could|would|if|say|like)\b/,
  'another thing':
    /\b(?:format|template|(?:in)?valid|solution|score|code|bytes|use|using|table|defined?|where|not|steps?|because|rules?)\b/,
  'first terms':
    /\b(?:first|initial|begins?|starts?|goes|terms|elements|sequence|series|a\d{6}|oeis|up to)\b/,
  'test cases': /\btest|\bcases\b|\bexamples\b|\bi\/o/,
  'an input': /\binputs?\b|\bgiven\b|\b[a-z] ?= ?\d/,
  'a number': /\d/,
});

export function topicMeasures({ lines, wording }: Outline): Measures {
  const sentences = wording.split('\n').length;
  const headings = lines.map(({ text }) => /^\W*(input|test)(?: ?cases)?\W*$/i.exec(text)?.[1]);
  const counts = TOPICS.map(([name, topic]): Measures[0] => [
    `topic ${name}`,
    wording.match(topic)?.length ?? 0,
  ]);
  return [
    ...counts,
    ...sharesOf(
      'heading',
      headings.flatMap((it) => it?.toLowerCase() ?? []),
      1,
    ),
    ['sentences', wording ? sentences : 0],
    ['inputs a sentence', (wording.match(/\binputs?\b|\bgiven\b/g)?.length ?? 0) / sentences],
  ];
}

function wordsIn(prefix: string, text: string): Measures {
  return (text.toLowerCase().match(/[a-z]+|[:=?]/g) ?? []).map((it) => [`${prefix} ${it}`, 1]);
}

/** The words before a list's first case, between its input and output, and after it. */
export function wordMeasures(
  { lines, inputs: [input = ''], output }: RawCase,
  above: Line[],
  below?: Line,
): Measures {
  const [start] = lines as [Line];
  const inline =
    start.role === 'data'
      ? ''
      : start.text.slice(0, Math.max(0, start.text.indexOf(input || output)));
  const caption = above.findLast((it) => it.role !== 'data' && /[a-z]{3}/i.test(it.text));
  const lead = inline || (caption?.text ?? '');
  const sentence = lastSentence(lead).toLowerCase();
  const link = lines.findLast((it) => it.role !== 'data' && it.role !== 'blank')?.text ?? '';
  const cut = link.lastIndexOf(output);
  const after = cut < 0 ? (below?.text ?? '') : link.slice(cut + output.length);
  return [
    ...wordsIn('lead', lead.slice(-70)),
    ...wordsIn('link', (cut < 0 ? link : link.slice(0, cut)).slice(-30)),
    ...wordsIn('after', after.slice(0, 14)),
    ...CUES.map(([name, cue]): Measures[0] => [`cue ${name}`, Number(cue.test(sentence))]),
    ['distance from the lead', caption ? start.number - caption.number : 9],
    ['words between', cut < 0 ? -1 : cut - link.indexOf(input) - input.length],
  ];
}
