import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { isSame, KINDS, kindsOf } from './kinds.ts';
import { widthOf } from './problem.ts';
import { replacements } from './regex-replace.ts';
import { type Rating, searchRegexes } from './regex-search.ts';
import { seedsToExtract, seedsToTest } from './regex-seeds.ts';
import { hintsOf, likestTerm, matchesIn, type Subject, subjectsOf } from './regex-subjects.ts';
import type { Attempt, Solving } from './strategy.ts';

/** One call that takes a regex. In its template, `$regex` and `$subject` stand for the two. */
interface Use {
  template: string;
  apply(text: string, regex: RegExp): Value;
}

/** What kind of regex is wanted for an output. */
interface Purpose {
  flags: string;
  uses: Use[];
  seeds?(texts: readonly string[], outputs: readonly Value[]): string[];
  /** From 0 to 1 for one row, or nothing if no longer regex can do. */
  rate(matches: RegExpExecArray[], text: string, wanted: Value): number | undefined;
}

const FINALISTS = 25;

function testFor(verdict: boolean): Purpose {
  return {
    flags: '',
    uses: [{ template: '$regex.test($subject)', apply: (text, regex) => regex.test(text) }],
    seeds: (texts, outputs) => seedsToTest(texts.filter((_, row) => outputs[row] === verdict)),
    rate(matches, _, wanted) {
      if (wanted === verdict) return matches.length > 0 ? 1 : undefined;
      return matches.length > 0 ? 0 : 1;
    },
  };
}

const EXTRACT: Purpose = {
  flags: '',
  uses: [0, 1].flatMap((group) => [
    {
      template: `$regex.exec($subject)?.[${group}]`,
      apply: (text, regex) => regex.exec(text)?.[group],
    },
  ]),
  seeds: (texts, outputs) =>
    seedsToExtract(
      texts,
      outputs.map((output) => String(output ?? '')),
    ),
  rate([match], text, wanted) {
    const part = String(wanted ?? '');
    if (!match) return part === '' ? 1 : undefined;
    if (match[0] === part || match[1] === part) return 1;
    const start = text.indexOf(part);
    const [from, to] = [match.index, match.index + match[0].length];
    const shared = Math.min(to, start + part.length) - Math.max(from, start);
    return (0.6 * Math.max(0, shared)) / Math.max(1, part.length, to - from);
  },
};

function nearness(count: number, wanted: number): number | undefined {
  return count === 0 && wanted > 0 ? undefined : 1 / (1 + Math.abs(count - wanted) / 2);
}

const COUNT: Purpose = {
  flags: 'g',
  uses: [
    {
      template: '$subject.split($regex).length-1',
      apply: (text, regex) => text.split(regex).length - 1,
    },
    {
      template: '$subject.match($regex)?.length',
      apply: (text, regex) => text.match(regex)?.length,
    },
  ],
  rate: (matches, _, wanted) => nearness(matches.length, wanted as number),
};

const MATCH_ALL: Purpose = {
  flags: 'g',
  uses: [
    { template: '$subject.match($regex)', apply: (text, regex) => text.match(regex)?.slice() },
  ],
  rate(matches, _, wanted) {
    const parts = (wanted as Value[]).map(String);
    const near = nearness(matches.length, parts.length);
    const right = matches.filter(([match], index) => match === parts[index]).length;
    return near && (near + (right + 0.1) / (parts.length + 0.1)) / 2;
  },
};

const SPLIT: Purpose = {
  flags: 'g',
  uses: [{ template: '$subject.split($regex)', apply: (text, regex) => text.split(regex) }],
  rate(matches, text, wanted) {
    const parts = (wanted as Value[]).map(String);
    const near = nearness(matches.length, parts.length - 1);
    return near && (near + Number(isSame(text.slice(0, matches[0]?.index), parts[0]))) / 2;
  },
};

function purposesFor(outputs: Value[], texts: string[]): Purpose[] {
  const kinds = kindsOf(outputs);
  const isInside = (part: Value, row: number): boolean =>
    typeof part !== 'object' && texts[row]?.includes(String(part)) === true;
  if (kinds & KINDS.boolean) return [testFor(true), testFor(false)];
  if (kinds & KINDS.list) {
    const areInside = (outputs as Value[][]).every((parts, row) =>
      parts.every((part) => isInside(part, row)),
    );
    return areInside ? [MATCH_ALL, SPLIT] : [];
  }
  if (outputs.every((output, row) => isInside(output ?? '', row))) return [EXTRACT];
  const mayCount = outputs.every((count, row) => (count as number) <= (texts[row]?.length ?? 0));
  return kinds & KINDS.count && mayCount ? [COUNT] : [];
}

function search({ goal }: Solving, subject: Subject, purpose: Purpose, effort: Effort): void {
  const { outputs } = goal.problem;
  const { texts, rows } = subject;
  function rate(regex: RegExp): Rating | undefined {
    const rating = { score: 0, signature: '' };
    for (const row of rows) {
      const text = texts[row] as string;
      const matches = matchesIn(text, regex, effort);
      const score = purpose.rate(matches, text, outputs[row]);
      if (score === undefined) return undefined;
      rating.score += score / rows.length;
      rating.signature += `${matches.length} ${matches[0]?.index} ${matches[0]?.[0].length} ${matches[0]?.[1]},`;
    }
    return rating;
  }
  const sampled = rows.map((row) => texts[row] as string);
  const seeds = purpose.seeds?.(texts, outputs) ?? [];
  const regexes = searchRegexes(sampled, hintsOf(goal.problem), purpose.flags, seeds, rate, effort);
  for (const regex of regexes.slice(0, FINALISTS)) {
    for (const { template, apply } of purpose.uses) {
      goal.offerIfRight(
        () =>
          template.replace(/\$regex|\$subject/g, (hole) =>
            hole === '$regex' ? String(regex) : subject.code,
          ),
        (row) => apply(texts[row] as string, regex),
      );
    }
  }
}

/** Searches for a regex that tests, finds, counts, splits or replaces. */
export function* regexes(solving: Solving): Iterable<Attempt> {
  const { problem } = solving.goal;
  // One call on one text ignores the other inputs, which are there for a reason.
  const share = solving.depth === 0 && !problem.remote && widthOf(problem) > 1 ? 0.2 : 1;
  const subjects = subjectsOf(solving);
  for (const subject of subjects) {
    for (const purpose of purposesFor(problem.outputs, subject.texts))
      yield {
        weight: share * subject.weight * (purpose === COUNT ? 0.7 : 3.5),
        run: (effort) => search(solving, subject, purpose, effort),
      };
    yield* replacements(solving, subject);
  }
  for (const subject of solving.depth === 0 ? likestTerm(solving) : []) {
    if (!subjects.some(({ texts }) => isSame(texts, subject.texts)))
      yield* replacements(solving, subject);
  }
}
