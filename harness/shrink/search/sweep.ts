import { keyOf } from '../rewrite/candidate.ts';
import type { Context } from '../rewrite/context.ts';
import type { Choice } from './combine.ts';
import type { Prospect } from './pass-model.ts';
import { type Patch, patchOf } from './patch.ts';
import { passing, propose, type SearchContext } from './proposals.ts';
import { sortedBy } from './random.ts';

/** What the moves of one sweep must beat and avoid. */
export interface Aim {
  cost: number;
  /** How far the order of moves strays from the largest saving first, from 0 to 1. */
  noise: number;
  /** A move with this chance of passing is always tried, and a worse one in proportion. */
  goodChance: number;
  /** Code that must not be returned to. */
  tabu: string | undefined;
}

export interface Swept {
  /** Shortening moves that pass, of which no two conflict. */
  chosen: Choice[];
  /** The moves that gave way to a chosen one. */
  left: Prospect[];
}

type Claims = Set<Patch['claims'][number]>;

function conflicts(claims: Claims, { patch }: Choice): boolean {
  return patch.claims.some((each) => claims.has(each));
}

function claim(claims: Claims, { patch }: Choice): void {
  for (const each of patch.claims) claims.add(each);
}

/** The moves that are worth running and do save something, largest saving first. */
function optionsAmong(
  search: SearchContext,
  context: Context,
  prospects: readonly Prospect[],
  { cost, noise, goodChance, tabu }: Aim,
): Choice[] {
  const { config, model, random } = search;
  const options = prospects.flatMap((prospect): Choice | [] => {
    // The moves before it have taught the model more.
    model.reassess(prospect);
    const proposal =
      random.chance(prospect.chance / goodChance) && propose(search, prospect, context);
    if (!proposal || proposal.cost >= cost || keyOf(proposal) === tabu) return [];
    const isTrusted = prospect.chance >= config.trustedChance;
    return { proposal, patch: patchOf(prospect.move, context), isTrusted };
  });
  return sortedBy(options, ({ proposal }) => {
    const growth = (proposal.cost - cost) * (1 - noise * random.next()) + random.next() / 2;
    return growth * Math.sqrt(proposal.prospect.chance);
  });
}

/** Tries moves on one tree, most promising first. None is run if a better one has taken its place. */
export async function sweep(
  search: SearchContext,
  context: Context,
  prospects: readonly Prospect[],
  aim: Aim,
): Promise<Swept> {
  const { config } = search;
  const queue = sortedBy(prospects, ({ growth, chance }) => growth * Math.sqrt(chance));
  let waiting: Choice[] = [];
  const taken: Claims = new Set();
  const [chosen, left]: [Choice[], Choice[]] = [[], []];
  while (waiting.length + queue.length > 0 && !search.isOver()) {
    while (waiting.length < config.batch && queue.length > 0)
      waiting.push(...optionsAmong(search, context, queue.splice(0, 2 * config.batch), aim));
    const hoped: Claims = new Set();
    const [batch, later]: [Choice[], Choice[]] = [[], []];
    for (const option of waiting) {
      if (conflicts(taken, option)) left.push(option);
      else if (batch.length >= config.batch || conflicts(hoped, option)) later.push(option);
      else {
        batch.push(option);
        if (option.proposal.prospect.chance >= config.hopefulChance) claim(hoped, option);
      }
    }
    const doubtful = batch.flatMap(({ proposal, isTrusted }) => (isTrusted ? [] : proposal));
    const passed = new Set(await passing(search, doubtful));
    for (const option of batch) {
      if (!option.isTrusted && !passed.has(option.proposal)) continue;
      if (conflicts(taken, option)) left.push(option);
      else {
        chosen.push(option);
        claim(taken, option);
      }
    }
    waiting = later;
  }
  return { chosen, left: left.map(({ proposal }) => proposal.prospect) };
}
