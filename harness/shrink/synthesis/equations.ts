import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spellOperand, type Term, THROWN } from './term.ts';

const LOOK_COST = 150;
/** Terms that agree with more others than this are all but constant on the sample. */
const MOST_PARTNERS = 12;

/** A list compares by its text. */
function areEqual(first: Value, second: Value): boolean {
  // biome-ignore lint/suspicious/noDoubleEquals: the answer compares loosely
  return (Array.isArray(first) ? String(first) : first) == second;
}

/** Meets in the middle: the two sides agree wherever the test gives `verdict`, so they share a key. */
function search({ goal, bank }: Solving, verdict: boolean, effort: Effort): void {
  const sampled = goal.problem.outputs.slice(0, goal.sampled);
  const agreeing = [...sampled.keys()].filter((row) => sampled[row] === verdict);
  const others = [...sampled.keys()].filter((row) => sampled[row] !== verdict);
  const byKey = new Map<string, Term[]>();
  for (const term of bank.terms) {
    if (effort.isSpent) return;
    if (!(term.kinds & (KINDS.scalar | KINDS.list)) || term.kinds & KINDS.boolean) continue;
    effort.spend(LOOK_COST);
    const key = agreeing.map((row) => term.values[row]).join('\0');
    const partners = byKey.get(key) ?? [];
    byKey.set(key, partners);
    for (const partner of partners) {
      if (others.some((row) => String(term.values[row]) === String(partner.values[row]))) continue;
      const asText = partner.kinds & KINDS.list ? '+""' : '';
      goal.offerIfRight(
        () => `${spellOperand(partner)}${asText}${verdict ? '==' : '!='}${spellOperand(term)}`,
        (row) => {
          const [first, second] = [goal.valueOn(partner, row), goal.valueOn(term, row)];
          return first === THROWN || second === THROWN
            ? THROWN
            : areEqual(first, second) === verdict;
        },
      );
    }
    if (partners.length < MOST_PARTNERS) partners.push(term);
  }
}

/** A test as two stored terms that are equal, or that differ. */
export function* equations(solving: Solving): Iterable<Attempt> {
  if (!(kindsOf(solving.goal.problem.outputs) & KINDS.boolean)) return;
  for (const verdict of [true, false])
    yield { weight: 6, isQuick: true, run: (effort) => search(solving, verdict, effort) };
}
