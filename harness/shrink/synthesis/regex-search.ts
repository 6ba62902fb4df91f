import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';

/** How near a regex is to the one that is wanted. */
export interface Rating {
  /** From 0 to 1. */
  score: number;
  /** Equal for regexes that match alike. */
  signature: string;
}

/** Gives nothing for a regex that no longer one can mend. */
export type Rate = (regex: RegExp) => Rating | undefined;

interface Rated extends Rating {
  regex: RegExp;
}

const CLASSES = ['.', '\\d', '\\w', '\\D', '\\W', '\\S', '[a-z]', '[A-Z]', '[aeiou]'];
const QUANTIFIERS = ['', '+', '*', '?'];
/** Starts with no gradient on the way to them. */
const SEEDS = ['', '^', '$', '\\b', '\\B', '(.)\\1', '(.).*\\1', '^(.+)\\1', '(.+)\\1'];
const BACKREFERENCES = [
  '\\1',
  '\\1+',
  '\\1*',
  '.*\\1',
  '(?=\\1)',
  '(?!\\1)',
  '(?=.*\\1)',
  '(?!.*\\1)',
];
const COUNTS = [2, 3, 4, 5];
const MOST_LITERALS = 8;
const MOST_STEPS = 6;
/** Of what is left. Most regexes are short, so the early steps get most. */
const [FIRST_SHARE, STEP_SHARE] = [0.5, 0.35];
/** Each open-ended repeat multiplies the time that a failing match can take. */
const MOST_REPEATS = 3;
/** A byte must gain this much of the score. */
const BYTE_PENALTY = 0.004;
const REGEX_COST = 700;

export function escapeCharacter(character: string): string {
  return character === '\n' ? '\\n' : character.replace(/[$()*+./?[\\^|]/, '\\$&');
}

/** The classes and characters that tell the characters of these texts apart. */
function atomsFor(texts: readonly string[], hints: string): string[] {
  const alphabet = mostCommon([...texts.join('')]);
  const isHinted = (character: string): boolean => hints.includes(character);
  const isSmall = alphabet.length <= MOST_LITERALS + 4;
  const literals = [
    ...new Set([
      ...alphabet.filter(isHinted),
      ...alphabet.filter((each) => isSmall || /\W/.test(each)),
    ]),
  ]
    .slice(0, MOST_LITERALS)
    .map(escapeCharacter);
  const byMembers = new Map<string, string>();
  for (const atom of [
    ...literals,
    ...CLASSES,
    ...literals.slice(0, 2).map((each) => `[^${each}]`),
  ]) {
    const members = String(alphabet.join('').match(new RegExp(atom, 'g')) ?? '');
    if (members !== '' && !byMembers.has(members)) byMembers.set(members, atom);
  }
  return [...byMembers.values()];
}

function* longer(
  { source: written, flags }: RegExp,
  atoms: readonly string[],
): Iterable<[string, string]> {
  const source = written === '(?:)' ? '' : written;
  const hasGroup = /\((?!\?)/.test(source.replace(/\\./g, ''));
  const units = atoms.flatMap((atom) => QUANTIFIERS.map((quantifier) => atom + quantifier));
  const grouped = atoms.flatMap((atom) => [`(${atom})`, `(${atom}+)`, `(${atom}*)`]);
  const looks = atoms.flatMap((atom) => [`(?=${atom})`, `(?!${atom})`]);
  const ends = [
    ...units,
    ...(source.length < 3 ? COUNTS.map((count) => `(?=${'.'.repeat(count)})`) : []),
    ...(hasGroup ? BACKREFERENCES : grouped),
    ...looks,
    '$',
    '\\b',
  ];
  const isOfUse = (end: string): boolean => source !== '' || !/^\(\?|[*?]$/.test(end);
  if (!source.endsWith('$')) for (const end of ends.filter(isOfUse)) yield [source + end, flags];
  if (source === '') return;
  const starts = atoms.flatMap((atom) => [`${atom}+`, ...(source === '$' ? [`${atom}*`] : [])]);
  if (!source.includes('(?<')) starts.push(...atoms.map((atom) => `(?<=${atom})`));
  if (!source.startsWith('^'))
    for (const start of ['^', '\\b', ...atoms, ...starts]) yield [start + source, flags];
  if (/^\w\w+$/.test(source)) yield [`(${source})+`, flags];
  // More of the last piece, alone or in a lookahead.
  const [, head, atom] = /^(.*?)(\\?.|\[[^\]]*\])\+$/.exec(source) ?? [];
  if (atom && atoms.includes(atom))
    for (const count of COUNTS)
      for (const most of ['', ',']) yield [`${head}${atom}{${count}${most}}`, flags];
  if (!flags.includes('i')) yield [source, `${flags}i`];
  if (flags.includes('g')) yield [source, flags.replace('g', '')];
}

/** Beam search over regexes, a piece at a time. Gives the best rated, best first. */
export function searchRegexes(
  texts: readonly string[],
  hints: string,
  flags: string,
  seeds: readonly string[],
  rate: Rate,
  effort: Effort,
): RegExp[] {
  const atoms = atomsFor(texts, hints);
  const seen = new Set<string>();
  const all: Rated[] = [];
  const worth = ({ score, regex }: Rated): number => score - BYTE_PENALTY * String(regex).length;
  const byWorth = (first: Rated, second: Rated): number => worth(second) - worth(first);
  const ratingsOf = (regexes: RegExp[]): Rated[] =>
    regexes.flatMap((regex) => {
      const rating = effort.isSpent ? undefined : rate(regex);
      return rating ? [{ ...rating, regex }] : [];
    });
  // What ends at the end would match there once more.
  const usual = SEEDS.map((source) => new RegExp(source, source === '$' ? '' : flags));
  const caseless = seeds.filter((source) => /\\1|\[a-z\]/.test(source));
  const own = ratingsOf([
    ...seeds.map((source) => new RegExp(source, flags)),
    ...caseless.map((source) => new RegExp(source, `${flags}i`)),
  ]).sort(byWorth);
  all.push(...own, ...ratingsOf(usual));
  let beam = [...own.slice(0, 1).map(({ regex }) => regex), ...usual];
  for (let step = 0; step < MOST_STEPS; step++) {
    const share = effort.share(
      Math.max(step > 0 ? STEP_SHARE : FIRST_SHARE, 1 / (MOST_STEPS - step)),
    );
    const bySignature = new Map<string, Rated>();
    for (const parent of beam) {
      if (share.isSpent) break;
      for (const [source, newFlags] of longer(parent, atoms)) {
        if (effort.isSpent) break;
        const key = `${source}/${newFlags}`;
        if (seen.has(key) || source.split(/(?<!\\)[*+]/).length > MOST_REPEATS + 1) continue;
        seen.add(key);
        share.spend(REGEX_COST);
        const regex = new RegExp(source, newFlags);
        const rating = rate(regex);
        const twin = rating && bySignature.get(rating.signature);
        if (rating && (!twin || String(regex).length < String(twin.regex).length))
          bySignature.set(rating.signature, { ...rating, regex });
      }
    }
    const level = [...bySignature.values()].sort(byWorth);
    all.push(...level);
    beam = level.map(({ regex }) => regex);
    if (effort.isSpent) break;
  }
  return all.sort(byWorth).map(({ regex }) => regex);
}
