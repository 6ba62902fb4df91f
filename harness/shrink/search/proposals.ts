import type { Allowed, Context } from '../rewrite/context.ts';
import { play, type RuleBook } from '../rewrite/moves.ts';
import type { Rule } from '../rewrite/rule.ts';
import type { Summary } from '../syntax/node.ts';
import { surroundingsOf } from '../syntax/summary.ts';
import type { Site } from '../syntax/walk.ts';
import type { SearchConfig } from './config.ts';
import { leastGrowth } from './estimate.ts';
import { type CachedEvaluator, editBetween, type Screenable } from './evaluator.ts';
import type { PassModel, Prospect } from './pass-model.ts';
import type { Random } from './random.ts';
import { type Objective, type Scored, scored } from './state.ts';

/** What the parts of one search share. */
export interface SearchContext {
  rules: readonly Rule[];
  books: Record<'local' | 'blind' | 'wide', RuleBook>;
  config: SearchConfig;
  objective: Objective;
  allowed: Allowed | undefined;
  evaluator: CachedEvaluator;
  model: PassModel;
  /** Changes of text that pass the screen and are known to be wrong. */
  banned: Set<number>;
  /** How often each edit has been a perturbation. */
  explored: Map<number, number>;
  random: Random;
  /** Whether the budget is spent. */
  isOver(): boolean;
}

export interface Proposal extends Scored, Screenable {
  prospect: Prospect;
}

const surroundings = new WeakMap<Context, Summary[]>();

/** The moves of the wanted rules at some sites that may add no more than `mostGrowth`. */
export function prospectsOf(
  { config, model, random }: SearchContext,
  context: Context,
  book: RuleBook,
  sites: readonly Site[],
  isWanted: (rule: Rule) => boolean,
  mostGrowth: number,
): Prospect[] {
  const share = config.mostSites ** 2 / (sites.length * context.sites.length);
  // The few large sites are where most can be saved.
  const isSampled = (rule: Rule, { order, end }: Site): boolean =>
    isWanted(rule) &&
    (rule.reach === undefined || random.chance(share + (end - order) / context.sites.length));
  const outside = surroundings.get(context) ?? surroundingsOf(context.sites);
  surroundings.set(context, outside);
  const prospects: Prospect[] = [];
  for (const move of book.moves(context, share >= 1 ? isWanted : isSampled, sites)) {
    const growth = leastGrowth(move);
    if (growth <= mostGrowth)
      prospects.push(model.assess(move, growth, outside[move.site.order] as Summary));
  }
  return prospects;
}

/** Builds a move's tree, unless the change is banned. */
export function propose(
  search: SearchContext,
  prospect: Prospect,
  context: Context,
): Proposal | undefined {
  const { tree, convention, size, cost } = scored(play(prospect.move, context), search.objective);
  const isBanned =
    search.banned.size > 0 && search.banned.has(editBetween(context.root.node, tree));
  const slowdown = search.config.slowdowns[prospect.move.rule.reach ?? 'local'];
  const pace = { origin: context.root.node, slowdown };
  return isBanned ? undefined : { prospect, tree, convention, size, cost, pace };
}

/** The proposals that pass. The model learns from each result. */
export async function passing(
  search: SearchContext,
  proposals: readonly Proposal[],
): Promise<Proposal[]> {
  const passes = await search.evaluator.screen(proposals);
  for (const [index, { prospect }] of proposals.entries())
    search.model.learn(prospect, passes[index] === true);
  return proposals.filter((_, index) => passes[index]);
}
