import { linesOf, type Proposal, type RawCase } from '../readers/proposal.ts';
import { isBlank, isWording, type Line, mayHoldCases } from '../text/lines.ts';
import { groupBy, runsOf, sampleOf, share } from '../text/tally.ts';
import { alphabetOf, CASES_SEEN, type Measures, overlapOf, sharesOf } from './measures.ts';
import { wordMeasures } from './words.ts';

/** Measures where a list stands in the text, and how much of the data around it is explained. */
export function surroundingsIn(lines: Line[]): (proposal: Proposal) => Measures {
  const filled = lines.filter((line) => !isBlank(line));
  const order = new Map(filled.map((line, at) => [line, at]));
  const indexOf = (line?: Line): number => order.get(line as Line) ?? 0;
  const tests = filled.filter((line) => mayHoldCases(line) && line.place === 'tests');
  const regions = Object.entries({
    paragraphs: runsOf(lines, (it) => !isBlank(it) && !isWording(it)),
    blocks: runsOf(lines, (it) => !isWording(it)),
    places: [...groupBy(lines, ({ place }) => place).values()],
    text: [lines],
  }).map(([name, groups]) => {
    const data = groups.map((group) => group.filter(mayHoldCases));
    return { name, groupOf: new Map(data.flatMap((group) => group.map((line) => [line, group]))) };
  });
  return (proposal) => {
    const used = new Set(linesOf(proposal).filter((it) => !isBlank(it)));
    const some = sampleOf([...used], 100);
    const cases = sampleOf(proposal.cases, CASES_SEEN);
    const [first, last] = [
      indexOf(cases[0]?.lines[0]),
      indexOf(proposal.cases.at(-1)?.lines.at(-1)),
    ];
    // Data that touches a case and belongs to none may be more of it.
    const looseEnds = (step: number): string[] =>
      cases.flatMap(({ lines }) => {
        const edge = lines.at(step < 0 ? 0 : -1) as Line;
        const next = filled[indexOf(edge) + step];
        if (!next || used.has(next)) return [];
        const isAlike =
          mayHoldCases(next) && overlapOf(alphabetOf(next.text), alphabetOf(edge.text)) > 0.9;
        return `${Math.abs(next.number - edge.number) > 1 ? 'apart' : 'touching'} ${isAlike ? 'alike' : next.role}`;
      });
    const covered = regions.map(({ name, groupOf }): Measures[0] => {
      const groups = new Set([...used].map((line) => groupOf.get(line) ?? []));
      return [`covered ${name}`, share([...groups].flat(), (line) => used.has(line))];
    });
    // Short paragraphs of one size are cases, and their lines are not.
    const paragraphs = new Set(some.map((line) => regions[0]?.groupOf.get(line) ?? []));
    const sizes = new Set([...paragraphs].map(({ length }) => length));
    const evenSize = paragraphs.size > 1 && sizes.size === 1 ? Math.max(...sizes) : 0;
    return [
      ...covered,
      ['even paragraphs', evenSize],
      ['cases an even paragraph', (evenSize * proposal.cases.length) / used.size],
      ...sharesOf(
        'place',
        some.map(({ place }) => place),
      ),
      ...sharesOf(
        'role',
        some.map(({ role }) => role),
      ),
      ...sharesOf('above', looseEnds(-1), cases.length),
      ...sharesOf('below', looseEnds(1), cases.length),
      ...wordMeasures(
        cases[0] as RawCase,
        filled.slice(Math.max(0, first - 3), first),
        filled[last + 1],
      ),
      ['covered tests', tests[0] ? share(tests, (it) => used.has(it)) : -1],
      ['unread test lines', tests.filter((it) => !used.has(it)).length],
      ['lines a case', used.size / proposal.cases.length],
      ['start', first / filled.length],
      ['lines after', filled.length - last - 1],
    ];
  };
}
