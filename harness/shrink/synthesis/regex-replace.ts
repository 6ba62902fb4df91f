import type { Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import { likeliestPattern, type Pairs, pairsOn } from './alignment.ts';
import { cancellation } from './cancellation.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { readableInCallback, sizeOf, variableName, widthOf } from './problem.ts';
import { type Rating, searchRegexes } from './regex-search.ts';
import { classOf, firstChange, seedsToReplace } from './regex-seeds.ts';
import { hintsOf, type Subject } from './regex-subjects.ts';
import type { Attempt, Solving } from './strategy.ts';
import { offerLookups, substitutionIn } from './substitution.ts';
import { spellLiteral } from './term.ts';
import { learnTokens, TOKENIZERS } from './tokens.ts';

const FINALISTS = 25;
const PLAIN_AMONG = 150;
const WITH_CALLBACKS = 3;
const MOST_MATCHES = { callback: 500, pattern: 40 };
/** The usual ways to take words and texts apart, which no shorter regex leads to. */
const WORD_PARTS = [
  ...['(\\w)(\\w*)', '(\\w*)(\\w)', '\\B\\w+\\B', '(\\w)(\\w*)(\\w)', '(.)(.)'],
  ...['(\\w+)\\W+(\\w+)', '(\\w+)\\W(\\w+)\\W(\\w+)', '(\\w)(\\w?)', '\\d+', '\\w+'],
];
const MOST_STRAYS = 5;
const SUBSTITUTED_ROWS = 100;

/** Best is a regex for which one replacement string does; next, one that leaves out least. */
function rate(
  subject: Subject,
  outputs: Value[],
  regex: RegExp,
  effort: Effort,
): Rating | undefined {
  const { texts, rows } = subject;
  const all: Pairs = [];
  let [score, signature] = [0, ''];
  for (const row of rows) {
    const text = texts[row] as string;
    const pairs = pairsOn(subject, outputs, regex, row, effort);
    if (!pairs && text.search(regex) < 0) return undefined;
    const matched = pairs?.reduce((sum, { match }) => sum + match[0].length, 0) ?? 0;
    const idle = pairs?.filter(({ match, piece }) => match[0] === piece).length ?? 0;
    if (pairs)
      score += 0.6 - (0.2 * matched) / (text.length + 1) - (0.1 * idle) / (pairs.length + 1);
    else if (text.search(regex) === firstChange(text, outputs[row] as string)) score += 0.25;
    signature += `${text.search(regex)} ${pairs?.length} ${matched} ${pairs?.[0]?.match[1]},`;
    all.push(...(pairs ?? []).slice(0, 2));
  }
  const pattern = likeliestPattern(all);
  const right = rows.filter((row) => texts[row]?.replace(regex, pattern) === outputs[row]).length;
  effort.spend(60 * rows.length);
  return { score: (score + 0.4 * right) / rows.length, signature };
}

function withCallback(
  { goal, solve }: Solving,
  subject: Subject,
  regex: RegExp,
  pairs: Pairs,
  effort: Effort,
): void {
  const { problem } = goal;
  const groups = pairs[0]?.match.length ?? 1;
  const names = Array.from({ length: groups + 1 }, (_, at) => variableName(widthOf(problem) + at));
  const call = (body: string): string => `${subject.code}.replace(${regex},(${names})=>${body})`;
  const inputs = pairs.map(({ row, match }) => [
    ...(problem.inputs[row] ?? []),
    ...match,
    match.index,
  ]);
  const outputs = pairs.map(({ piece }) => piece);
  const all = readableInCallback(problem, groups + 1);
  const matched = all.slice(-groups - 1, -1);
  const pieceFor = new Map(pairs.map(({ match, piece }) => [match[0], piece]));
  // Most callbacks read only the match, and the enumeration gets much further with that alone.
  const isSettled = pairs.every(({ match, piece }) => pieceFor.get(match[0]) === piece);
  const part = { ...problem, inputs, outputs, maxSize: goal.maxSize - sizeOf(call('')) + 4 };
  const alone = isSettled ? solve({ ...part, reads: matched }, effort.share(0.7)) : undefined;
  const body = alone ?? solve({ ...part, reads: all }, effort);
  goal.offer(body && call(body));
}

/** The ratings favour what matches least, but a callback may need a plainer regex that matches more. */
function plainest(
  found: readonly RegExp[],
  subject: Subject,
  outputs: Value[],
  effort: Effort,
): RegExp[] {
  const leavesSome = (regex: RegExp): boolean =>
    subject.rows.some((row) => Number(subject.texts[row]?.replace(regex, '').length) > 2);
  const aligns = (regex: RegExp): boolean =>
    subject.rows.every((row) => pairsOn(subject, outputs, regex, row, effort));
  const bySize = sortedBy(found.slice(0, PLAIN_AMONG), (regex) => String(regex).length);
  const first = bySize.find((regex) => leavesSome(regex) && aligns(regex));
  return first ? [first] : [];
}

function search(solving: Solving, subject: Subject, effort: Effort): void {
  const { goal } = solving;
  const { outputs } = goal.problem;
  const sampled = subject.rows.map((row) => subject.texts[row] as string);
  const share = effort.share(0.4);
  const rater = (regex: RegExp): Rating | undefined => rate(subject, outputs, regex, share);
  const seeds = [...seedsToReplace(subject.texts, outputs as string[]), ...WORD_PARTS];
  const found = searchRegexes(sampled, hintsOf(goal.problem), 'g', seeds, rater, share);
  const aligned: [RegExp, Pairs][] = [];
  const finalists = found
    .slice(0, FINALISTS)
    .toSpliced(1, 0, ...plainest(found, subject, outputs, effort));
  for (const regex of new Set([...lostCharacters(subject, outputs), ...finalists])) {
    if (effort.isSpent) return;
    const pairs: Pairs = [];
    const most = aligned.length < WITH_CALLBACKS ? MOST_MATCHES.callback : MOST_MATCHES.pattern;
    // A few rows may align in another way than the right pattern made them.
    let strays = 0;
    for (let row = 0; row < outputs.length && strays <= MOST_STRAYS; row++) {
      const found = pairs.length < most ? pairsOn(subject, outputs, regex, row, effort) : [];
      strays += Number(!found);
      pairs.push(...(found ?? []));
    }
    const pattern = likeliestPattern(pairs);
    goal.offerIfRight(
      () => `${subject.code}.replace(${regex},${spellLiteral(pattern)})`,
      (row) => subject.texts[row]?.replace(regex, pattern),
    );
    goal.offerIfRight(
      () => `${subject.code}.replace(${regex},${spellLiteral(pattern)}).trim()`,
      (row) => subject.texts[row]?.replace(regex, pattern).trim(),
    );
    const matchesOf = (some: Pairs): string => String(some.map(({ match }) => match));
    const isNew = (): boolean =>
      aligned.every(([, known]) => matchesOf(known) !== matchesOf(pairs));
    if (strays === 0 && aligned.length < WITH_CALLBACKS && isNew()) aligned.push([regex, pairs]);
  }
  for (const [at, [regex, pairs]] of aligned.entries())
    withCallback(solving, subject, regex, pairs, effort.share(1.3 / (aligned.length - at + 0.3)));
}

/** A class of the characters that no output has. */
function lostCharacters({ texts }: Subject, outputs: Value[]): RegExp[] {
  const kept = new Set(outputs.join(''));
  const lost = [...new Set(texts.join(''))].filter((character) => !kept.has(character));
  return lost.length > 0 ? [new RegExp(classOf(lost), 'g')] : [];
}

/** Each token replaced on its own, where the output is more than a character for each character. */
function* byTokens(solving: Solving, subject: Subject): Iterable<Attempt> {
  const outputs = solving.goal.problem.outputs as string[];
  if (subject.texts.every(({ length }, row) => length === outputs[row]?.length)) return;
  for (const regex of TOKENIZERS) {
    const pairs = learnTokens(subject.texts, outputs, regex);
    if (!pairs) continue;
    yield { weight: 60, run: (effort) => withCallback(solving, subject, regex, pairs, effort) };
    return;
  }
}

/** Some characters replaced, each always by the same one. */
function* byCharacters(solving: Solving, subject: Subject): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  const changes = substitutionIn(subject.texts, outputs as string[]);
  if (!changes) return;
  yield { weight: 0, isQuick: true, run: () => offerLookups(solving.goal, subject, changes) };
  const regex = new RegExp(classOf([...changes.keys()]), 'g');
  const run = (effort: Effort): void => {
    const pairs = [...outputs.keys()]
      .slice(0, SUBSTITUTED_ROWS)
      .flatMap((row) => pairsOn(subject, outputs, regex, row, effort) ?? []);
    withCallback(solving, subject, regex, pairs, effort);
  };
  yield { weight: 60, run };
}

/** The share of the subject's pairs of neighbouring characters that are still in the output. */
function resemblance({ texts, rows }: Subject, outputs: readonly string[]): number {
  const kept = rows.flatMap((row) =>
    (texts[row]?.match(/../gs) ?? []).map((pair) => outputs[row]?.includes(pair)),
  );
  return kept.filter(Boolean).length / (kept.length + 1);
}

/** The output as the subject with its matches replaced, once or for as long as there are any. */
export function* replacements(solving: Solving, subject: Subject): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  const kinds = kindsOf(outputs);
  if (kinds & (KINDS.text | KINDS.boolean))
    yield { weight: 0, isQuick: true, run: () => cancellation(solving, subject) };
  if (!(kinds & KINDS.text)) return;
  yield* byTokens(solving, subject);
  yield* byCharacters(solving, subject);
  const kept = resemblance(subject, outputs as string[]);
  const likeness = 0.3 + 8 * kept + 12 * kept ** 4;
  const weight = (subject.weight * likeness) / (solving.depth > 0 ? 5 : 1);
  yield { weight, run: (effort) => search(solving, subject, effort) };
}
