import { type Candidate, SAMPLE_SIZE } from '../choose/candidates.ts';
import type { Features } from '../choose/trees.ts';
import { isData, isOutputData } from '../text/cell.ts';
import { textOf } from '../text/lines.ts';
import type { Outline } from '../text/outline.ts';
import { ARROW } from '../text/split.ts';
import { sampleOf, share } from '../text/tally.ts';
import { inputCountFor } from '../wording.ts';
import { cellMeasures } from './cells.ts';
import { alphabetOf, CASES_SEEN, type Measures, overlapOf, prefixed } from './measures.ts';
import { rivalMeasures } from './rivals.ts';
import { surroundingsIn } from './surroundings.ts';
import { topicMeasures } from './words.ts';

/** All the evidence for each candidate. The model has to be trained again when it changes. */
export function featuresOf(candidates: Candidate[], outline: Outline): Features[] {
  const [topics, surroundingsOf] = [topicMeasures(outline), surroundingsIn(outline.lines)];
  const stated = inputCountFor(outline.wording);
  const all = candidates.map(
    (it) =>
      new Map(
        topics.concat(layoutMeasures(it), valueMeasures(it, stated), surroundingsOf(it.proposal)),
      ),
  );
  const oddities = all.map((it) => it.get('output most oddities') ?? 0);
  for (const [at, measures] of rivalMeasures(candidates, oddities).entries())
    for (const [name, value] of measures) all[at]?.set(name, value);
  return all;
}

function layoutMeasures({ proposal, layouts, values }: Candidate): Measures {
  const { layout, variant, strength, cases, parts = [proposal], frame = [] } = proposal;
  const names = [
    ...[`layout ${layout}`, ...layouts.map((it) => `also ${it}`)].map((it) =>
      it.replace(ARROW, 'an arrow'),
    ),
    ...(variant ? ['variant', `variant ${variant}`] : []),
    ...values.choices.map(({ otherwise }) => `doubt ${otherwise.split(' ', 2).join(' ')}`),
  ];
  return Object.entries({
    strength,
    'least strength': parts.reduce((least, it) => Math.min(least, it.strength), 1),
    parts: parts.length,
    layouts: new Set(layouts).size,
    cases: cases.length,
    kept: values.cases.length / sampleOf(cases, SAMPLE_SIZE).length,
    doubts: values.choices.length,
    frame: frame.length,
    'titled output': Number(frame.some(({ text }) => /out|result/i.test(text))),
    names: values.inputNames?.length ?? 0,
  }).concat(names.map((name) => [name, 1]));
}

function valueMeasures({ proposal, values }: Candidate, statedInputs?: number): Measures {
  const cases = sampleOf(values.cases, CASES_SEEN);
  if (!cases[0]) return [];
  const raws = sampleOf(proposal.cases, CASES_SEEN);
  const [inputs, outputs] = [cases.map((it) => `${it.input}`), cases.map((it) => `${it.outputs}`)];
  const [left, right] = [alphabetOf(inputs.join('')), alphabetOf(outputs.join(''))];
  const lettersIn = (text: string): number => text.replace(/\W+/g, '').length || 1;
  const grows = (side: string[], at: number): boolean =>
    (Number(side[at]) || (side[at]?.length ?? 0)) >
    (Number(side[at - 1]) || (side[at - 1]?.length ?? 0));
  return Object.entries({
    'plain sides': share(
      raws,
      (it) => Number(it.inputs.every(isData)) + Number(isOutputData(it.output)),
    ),
    'text kept':
      lettersIn(`${inputs}${outputs}`) /
      lettersIn(textOf([...new Set(raws.flatMap((it) => it.lines))])),
    agreement: share(inputs, (it, at) => outputs[inputs.indexOf(it)] === outputs[at]),
    'inputs as stated': statedInputs ? (cases[0].input.length === statedInputs ? 1 : -1) : 0,
    'signs from the inputs': overlapOf(right, left),
    'signs in the outputs': overlapOf(left, right),
    'growing together': share(cases, (_, at) => grows(inputs, at) === grows(outputs, at)),
  }).concat(
    prefixed('input', cellMeasures(cases.map((it) => it.input))),
    prefixed('output', cellMeasures(cases.map((it) => it.outputs))),
  );
}
