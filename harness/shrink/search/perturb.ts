import { keyOf } from '../rewrite/candidate.ts';
import { Context } from '../rewrite/context.ts';
import type { Rule } from '../rewrite/rule.ts';
import type { SearchConfig } from './config.ts';
import type { Prospect } from './pass-model.ts';
import { type Proposal, passing, propose, prospectsOf, type SearchContext } from './proposals.ts';
import { sortedBy } from './random.ts';
import { nextState, type State } from './state.ts';

export interface PerturbOptions {
  /** How many moves are screened. */
  count: number;
  onlyStructural?: boolean;
  /** Only nodes at least this new, and their kids, are changed. */
  since?: number;
  /** Picks the rules to leave out. */
  without?: (rule: Rule) => boolean;
}

function appeal(config: SearchConfig, rule: Rule, growth: number): number {
  const scale = rule.reach === 'structural' ? config.structuralGrowthScale : config.growthScale;
  return Math.exp(-Math.max(0, growth) / scale);
}

/**
 * Passing neighbours of a state that need not be shorter, most promising first. Each rule gets an
 * even chance, however many moves it offers, and an edit that was explored before gets less.
 */
export async function perturbations(
  search: SearchContext,
  state: State,
  { count, onlyStructural = false, since = 0, without }: PerturbOptions,
): Promise<{ state: State; edit: number }[]> {
  const { config, random, explored } = search;
  const context = new Context(state, search.allowed);
  const isWanted = (rule: Rule): boolean =>
    !without?.(rule) &&
    (onlyStructural
      ? rule.reach === 'structural'
      : rule.reach !== 'blind' || random.chance(config.blindShare));
  const sites = context.sites.filter(({ node, parent }) => (parent?.node ?? node).serial >= since);
  const prospects = Object.values(onlyStructural ? [search.books.wide] : search.books).flatMap(
    (book) => prospectsOf(search, context, book, sites, isWanted, Infinity),
  );
  const expected = new Map<Rule, number>();
  for (const { move, chance } of prospects)
    expected.set(move.rule, (expected.get(move.rule) ?? 1) + chance);
  const weightOf = ({ move, edit }: Prospect, growth: number): number =>
    appeal(config, move.rule, growth) / (1 + 4 * (explored.get(edit) ?? 0));
  const order = sortedBy(prospects, (prospect) => {
    const { move, growth, chance } = prospect;
    return random.rank(
      weightOf(prospect, growth) * Math.sqrt(chance / (expected.get(move.rule) ?? 1)),
    );
  });
  const seen = new Set([keyOf(state)]);
  const proposals: Proposal[] = [];
  for (const prospect of order) {
    const proposal = propose(search, prospect, context);
    if (!proposal || seen.has(keyOf(proposal))) continue;
    seen.add(keyOf(proposal));
    if (proposals.push(proposal) === count) break;
  }
  const passed = sortedBy(await passing(search, proposals), ({ prospect, cost }) =>
    random.rank(weightOf(prospect, cost - state.cost)),
  );
  return passed.map((proposal) => {
    const { move, edit } = proposal.prospect;
    return { state: nextState(state, proposal, move.rule.name), edit };
  });
}
