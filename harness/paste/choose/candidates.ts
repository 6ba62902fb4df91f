import { toExactJson } from '../../values/value.ts';
import { type Interpretation, interpret } from '../cells/interpret.ts';
import { READERS } from '../readers/index.ts';
import type { Proposal } from '../readers/proposal.ts';
import { readRows } from '../readers/rows.ts';
import type { PasteOptions } from '../reading.ts';
import type { Outline } from '../text/outline.ts';
import { groupBy, sampleOf } from '../text/tally.ts';
import { combine } from './combine.ts';
import { editsOf } from './edits.ts';

/** One way to read the whole text. */
export interface Candidate {
  proposal: Proposal;
  /** Those of the cases, or of a sample of them, when no flag says how to read a cell. */
  values: Interpretation;
  /** Each of those cases as text. */
  keys: string[];
  /** The layouts of all the proposals that give these very cases. */
  layouts: string[];
}

export const SAMPLE_SIZE = 100;
const MAX_PROPOSALS = 60;

/** Every different reading that the readers' proposals make. */
export function findCandidates(outline: Outline, options: PasteOptions): Candidate[] {
  const { separator, columns, inputs, outputs, header } = options;
  const proposals = (separator || columns ? [readRows] : READERS).flatMap((read) =>
    read(outline, options),
  );
  const asked = proposals.filter(
    (it) => options.layout === 'paragraphs' && /paragraph/.test(it.layout) && it.cases[0],
  );
  const rankOf = ({ strength, variant }: Proposal): number => strength - (variant ? 0.01 : 0);
  const lists = combine(asked[0] ? asked : proposals).sort(
    (left, right) => rankOf(right) - rankOf(left),
  );
  const alike = new Map([...groupBy(lists, cellsOf)].slice(0, MAX_PROPOSALS));
  // Where a flag says how to read the cells, no other way is tried, and none is a misfit.
  const isTold = Boolean(inputs ?? outputs) || options.comments === false;
  function toCandidate(sources: Proposal[]): Candidate {
    const proposal = sources[0] as Proposal;
    const sample = { isLenient: isTold, ...proposal, cases: sampleOf(proposal.cases, SAMPLE_SIZE) };
    const values = interpret(sample, outline.wording, { header });
    const keys = values.cases.map(({ input, outputs }) => toExactJson([input, outputs]));
    return { proposal, values, keys, layouts: sources.map(({ layout }) => layout) };
  }
  const plain = [...alike.values()].map(toCandidate);
  const edited = (isTold || separator || columns ? [] : plain).flatMap(({ proposal, values }) => {
    const hasMisfits =
      outline.wording && values.skipped[0] && proposal.strength >= 0.5 && !proposal.variant;
    const lenient = { ...proposal, variant: 'with odd cells as text', isLenient: true };
    return [...editsOf(proposal, outline), ...(hasMisfits ? [lenient] : [])];
  });
  const edits = [...groupBy(edited, cellsOf)].filter(([cells]) => !alike.has(cells));
  const identityOf = ({ keys, proposal }: Candidate, at: number): string =>
    keys[0]
      ? `${proposal.kind} ${proposal.cases.length > SAMPLE_SIZE && proposal.cases.length} ${keys}`
      : `${at}`;
  const all = [...plain, ...edits.map(([, sources]) => toCandidate(sources))];
  return [...groupBy(all, identityOf).values()].map((same) => {
    return { ...(same[0] as Candidate), layouts: same.flatMap(({ layouts }) => layouts) };
  });
}

function cellsOf({ cases, kind, isLenient }: Proposal): string {
  const cells = cases.map((it) => `${it.inputs.join('\t')}\0${it.output}\0${it.fault}`);
  return `${kind} ${isLenient} ${cells.join('\0')}`;
}
