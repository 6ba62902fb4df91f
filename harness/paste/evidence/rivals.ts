import type { Candidate } from '../choose/candidates.ts';
import { linesOf } from '../readers/proposal.ts';
import { groupBy, sampleOf, share } from '../text/tally.ts';
import { CASES_SEEN, type Measures, overlapOf, prefixed } from './measures.ts';

/** Measures each candidate against the others. `oddities` counts what stands out in its outputs. */
export function rivalMeasures(candidates: Candidate[], oddities: number[]): Measures[] {
  const all = candidates.map(({ proposal, keys }, at) => {
    const lines = linesOf(proposal);
    const isListed = lines[0]?.place === 'tests';
    return {
      ...proposal,
      keys: new Set(keys),
      lines: new Set(lines),
      some: new Set(sampleOf(lines, CASES_SEEN)),
      start: lines[0]?.number ?? 0,
      size: share(lines, ({ text }) => text.length) * lines.length,
      merit: proposal.strength * Math.log2(1 + keys.length) * (isListed ? 2 : 1),
      oddities: oddities[at] ?? 0,
    };
  });
  return all.map((own) => {
    const others = all.filter((it) => it !== own && it.keys.size > 0);
    const related = groupBy(others, ({ keys, lines }) => {
      if (overlapOf(own.keys, keys) === 1) return 'superset';
      if (overlapOf(keys, own.keys) === 1) return 'subset';
      const touched = overlapOf(own.some, lines);
      return touched > 0.5 ? 'same lines' : touched > 0 ? 'some lines' : 'elsewhere';
    });
    const measures = [...related].flatMap(([relation, rivals]) => {
      const strong = rivals.filter(({ strength }) => strength >= own.strength);
      const ratios = {
        merit: rivals.map(({ merit }) => merit / (own.merit + 0.1)),
        strength: rivals.map(({ strength }) => strength),
        cases: strong.map(({ keys }) => keys.size / (own.keys.size || 1)),
        lines: strong.map(({ lines }) => lines.size / own.lines.size),
        plainness: strong.map(({ oddities }) => (1 + own.oddities) / (1 + oddities)),
      };
      return prefixed(
        `rival ${relation}`,
        Object.entries(ratios).map(([name, it]) => [name, Math.max(0, ...it)]),
      );
    });
    const alike = others.filter(({ layout }) => layout === own.layout);
    return [
      ...measures,
      ['size in its layout', own.size / Math.max(own.size, ...alike.map(({ size }) => size))],
      ['later in its layout', alike.filter(({ start }) => start > own.start).length],
    ];
  });
}
