import { Context } from '../rewrite/context.ts';
import type { Rule } from '../rewrite/rule.ts';
import { type Node, nextSerial } from '../syntax/node.ts';
import type { Site } from '../syntax/walk.ts';
import { combine } from './combine.ts';
import type { Prospect } from './pass-model.ts';
import { prospectsOf, type SearchContext } from './proposals.ts';
import type { State } from './state.ts';
import { sweep } from './sweep.ts';

export interface DescentOptions {
  /** Only nodes at least this new, and their kids, get the rules that act locally. */
  since: number;
  /** A move with this chance of passing is always tried, and a worse one in proportion. */
  goodChance: number;
  /** How far the order of moves strays from the largest saving first, from 0 to 1. */
  noise?: number;
  /** Picks the rules to leave out. */
  without?: (rule: Rule) => boolean;
  /** Code that must not be returned to. */
  tabu?: string;
}

/** The sites where some rules have moves left to try. */
class Frontier {
  private since: number;
  private pending = new Set<Node>();

  constructor(since: number) {
    this.since = since;
  }

  has({ node, parent }: Site): boolean {
    return (parent?.node ?? node).serial >= this.since || this.pending.has(node);
  }

  /** All that is older than `since` has been swept, but for these moves. */
  advance(since: number, left: readonly Prospect[]): void {
    this.since = since;
    this.pending = new Set(left.map(({ move }) => move.site.node));
  }
}

/** Applies shortening moves until none passes. Unlikely and blind ones wait until no other is left. */
export async function descend(
  search: SearchContext,
  start: State,
  { since, goodChance, noise = 0, without, tabu }: DescentOptions,
): Promise<State> {
  const { config, random, books } = search;
  const [local, blind] = [new Frontier(since), new Frontier(since)];
  const isWanted = (rule: Rule): boolean => !without?.(rule);
  const isBlind = ({ move }: Prospect): boolean => move.rule.reach === 'blind';
  let state = start;
  while (!search.isOver()) {
    const origin = state;
    const context = new Context(origin, search.allowed);
    const aim = { cost: origin.cost, noise, goodChance, tabu };
    const now = nextSerial();
    const sitesIn = (frontier: Frontier): Site[] =>
      context.sites.filter((site) => frontier.has(site));
    /** Gives the moves that are still to be tried. */
    const take = async (prospects: Prospect[]): Promise<Prospect[]> => {
      const { chosen, left } = await sweep(search, context, prospects, aim);
      const combined = await combine(search, context, origin, chosen, tabu);
      state = combined.state;
      if (state === origin) return left.length > 0 ? take(left) : [];
      const dropped = chosen.filter((each) => !combined.taken.includes(each));
      return [...left, ...dropped.map(({ proposal }) => proposal.prospect)];
    };
    const isWide = (site: Site): boolean =>
      since === 0 || local.has(site) || random.chance(config.wideShare);
    const aimed = [
      ...prospectsOf(search, context, books.wide, context.sites.filter(isWide), isWanted, -1),
      ...prospectsOf(search, context, books.local, sitesIn(local), isWanted, -1),
    ];
    const likely = aimed.filter(({ chance }) => chance >= config.likelyChance);
    const unlikely = aimed.filter(({ chance }) => chance < config.likelyChance);
    let left = await take(likely);
    if (state !== origin) {
      local.advance(now, [...left, ...unlikely]);
      continue;
    }
    const guesses = prospectsOf(search, context, books.blind, sitesIn(blind), isWanted, -1);
    left = await take([...unlikely, ...guesses]);
    if (state === origin) break;
    local.advance(
      now,
      left.filter((each) => !isBlind(each)),
    );
    blind.advance(now, left.filter(isBlind));
  }
  return state;
}
