import { linesOf, type Proposal } from '../readers/proposal.ts';
import { shapeOf } from '../text/cell.ts';
import { groupBy, mostCommon } from '../text/tally.ts';

/** Bounds that keep the work in step with the text. */
const [PARTS_A_LAYOUT, MIXTURES] = [4, 2];
/** A layout with less of a mark cannot be told from the others in a mixture. */
const MIXABLE = 0.45;

/** Parts of the proposals and unions of them, each of which may be the whole list of cases. */
export function combine(proposals: Proposal[]): Proposal[] {
  const parts = proposals.flatMap(byPlace);
  const lists = [...groupBy(parts, (it) => `${it.layout} ${it.variant}`).values()].flatMap(
    (alike) => (alike[0]?.kind ? alike : [...largest(alike, PARTS_A_LAYOUT), ...unionsOf(alike)]),
  );
  const marked = parts.filter((it) => !it.kind && !it.variant && it.strength >= MIXABLE);
  const mixtures = [...groupBy(marked, placeOf).values()].flatMap((near) => {
    const strongest = near.toSorted((left, right) => right.strength - left.strength);
    return [[], ...largest(near, MIXTURES)].map((seed) => unite([seed, strongest].flat()));
  });
  return [...lists, ...mixtures];
}

function placeOf({ cases }: Proposal): string | undefined {
  return cases[0]?.lines.at(-1)?.place;
}

function byPlace(proposal: Proposal): Proposal[] {
  const frames = groupBy(proposal.frame ?? [], ({ place }) => place);
  return [...groupBy(proposal.cases, ({ lines }) => lines.at(-1)?.place ?? 'notes')].map(
    ([place, cases]) => ({ ...proposal, cases, frame: frames.get(place) }),
  );
}

function largest(parts: Proposal[], count: number): Proposal[] {
  const sizeOf = (part: Proposal): number =>
    part.strength * linesOf(part).length * (placeOf(part) === 'tests' ? 4 : 1);
  const sized = parts.map((part) => ({ part, size: sizeOf(part) }));
  return sized
    .sort((left, right) => right.size - left.size)
    .slice(0, count)
    .map(({ part }) => part);
}

/** The parts of one layout that share a place, the shapes of their cells, or both. */
function unionsOf(parts: Proposal[]): Proposal[] {
  const shapesOf = ({ cases }: Proposal): string | undefined =>
    mostCommon(cases.slice(0, 9).map((it) => `${shapeOf(`${it.inputs}`)} ${shapeOf(it.output)}`));
  const listedShapesOf = (part: Proposal): string =>
    `${placeOf(part) === 'notes'} ${shapesOf(part)}`;
  const keys = [placeOf, listedShapesOf, (part: Proposal) => `${placeOf(part)} ${shapesOf(part)}`];
  const groups = parts[1] ? keys.flatMap((keyOf) => [...groupBy(parts, keyOf).values()]) : [];
  const unions = groups.filter((group) => group[1]).sort((a, b) => b.length - a.length);
  return unions.slice(0, PARTS_A_LAYOUT).map(unite);
}

/** A part gives only the cases whose lines no earlier part has. */
function unite(all: Proposal[]): Proposal {
  const taken = new Set();
  const parts = all.flatMap((part) => {
    const cases = part.cases.filter(({ lines }) => !lines.some((line) => taken.has(line)));
    for (const line of cases[0] ? linesOf({ ...part, cases }) : []) taken.add(line);
    return cases[0] ? { ...part, cases } : [];
  });
  const cases = parts.flatMap((part) => part.cases);
  return {
    ...(parts[0] as Proposal),
    cases: cases.sort((a, b) => (a.lines[0]?.number ?? 0) - (b.lines[0]?.number ?? 0)),
    frame: parts.flatMap((part) => part.frame ?? []),
    choices: parts.flatMap((part) => part.choices ?? []),
    parts,
  };
}
