/** Every constant of the search. `npm run bench:shrink -- --set name=value` varies one. */
export const DEFAULT_CONFIG = {
  /** Rules to switch off, by name. */
  disabledRules: [] as readonly string[],

  /** Rules that mix unrelated code, which hides it from the structural rules. A restart uses them last. */
  lateRules: [
    ...[
      'alias-expression',
      'assign-at-use',
      'chain-assignments',
      'extract-helper',
      'fill-loop-header',
    ],
    ...[
      'join-with-operator',
      'local-to-parameter',
      'loop-to-eval',
      'parameter-to-step',
      'pass-update',
    ],
    ...['drop-default', 'reuse-variable', 'update-in-place', 'use-spare-slot'],
  ] as readonly string[],

  /** The share of iterations that start again from a readable form, which structural rules suit. */
  restartChance: 0.25,
  /** The share of restarts that go back only to a niche's form before the late rules. */
  backtrackChance: 0.5,
  /** A restart first descends without this share of the rules, to end somewhere new. */
  rulesLeftOut: 0.4,
  /** The chance of each further structural move in a restart. */
  reshapeChance: 0.6,
  /** A niche that is longer than the best by this share gets about a third as many iterations. */
  excessScale: 0.15,
  /** Whether code that calls other methods is in another niche. Every second worker sets it. */
  hasMethodNiches: false,
  /** A niche that has not improved for this many iterations gets half as many. */
  staleIterations: 5,
  /** A stale best gets an exhaustive descent once in this many iterations. */
  exhaustiveEvery: 20,
  /** A local optimum that is this much worse is accepted about one time in three. */
  temperature: 1,
  /** The chance that a niche goes back from a worse state to its best. */
  returnChance: 0.2,

  /** How many perturbations are screened in an iteration, and how many get a descent. */
  perturbationsScreened: 10,
  perturbationsUsed: 4,
  /** The chance of a second move near the first, and how many are screened for one more move. */
  secondMoveChance: 0.3,
  movesScreened: 5,
  /** The share of iterations that perturb with structural rules only. */
  structuralChance: 0.35,
  /** The share of blind moves that a perturbation considers. */
  blindShare: 0.3,
  /** A perturbation that adds this many bytes is picked a third as often as a neutral one. */
  growthScale: 3,
  structuralGrowthScale: 12,

  /** Code of this size gets a descent without the blind rules before one with them. */
  longFrom: 300,
  /** A descent screens this many moves at once, likeliest first, until one passes. */
  batch: 32,
  /** A move with this chance is not run alone, but only together with the others that are chosen. */
  trustedChance: 0.8,
  /** A move waits for the result of a better one with this chance that it conflicts with. */
  hopefulChance: 0.4,
  /** A move with less chance waits, with the blind ones, until no other passes. */
  likelyChance: 0.15,
  /** After a perturbation, the wide rules get this share of the sites that it left alone. */
  wideShare: 0.3,
  /** A larger tree has a sample of its sites rewritten, since moves grow faster than sites. */
  mostSites: 600,

  /** How many times its origin's steps a move may take, by reach. Runaways use them all. */
  slowdowns: { blind: 3, local: 6, wide: 6, structural: 100 },

  /** A move with this chance of passing is always tried, and a worse one in proportion. */
  goodChances: { best: 0.03, perturbed: 0.06, restarted: 0.1, tidying: 0.3 },
  learningRate: 0.5,
  /** The log-odds assumed for a blind move, and for one that has failed or unsets a variable. */
  blindLogit: -2,
  doomedLogit: -3,
};

export type SearchConfig = Readonly<typeof DEFAULT_CONFIG>;
