import { featuresOf } from '../evidence/features.ts';
import type { Outline } from '../text/outline.ts';
import type { Candidate } from './candidates.ts';
import { scoreOf } from './trees.ts';

export interface Ranked extends Candidate {
  /** How likely this is the right reading. The rest of the chance is that none is. */
  chance: number;
}

/** The likeliest first. */
export function rank(candidates: Candidate[], outline: Outline): Ranked[] {
  const odds = featuresOf(candidates, outline).map((it) => Math.exp(scoreOf(it)));
  const total = odds.reduce((sum, it) => sum + it, 1);
  const ranked = candidates.map((it, at) => ({ ...it, chance: (odds[at] ?? 0) / total }));
  return ranked.sort((left, right) => right.chance - left.chance);
}
