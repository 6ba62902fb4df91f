import { keyOf } from '../rewrite/candidate.ts';
import type { Context } from '../rewrite/context.ts';
import { merged, type Patch } from './patch.ts';
import type { Proposal, SearchContext } from './proposals.ts';
import { nextState, type Scored, type State, scored } from './state.ts';

/** A move that a sweep has chosen. */
export interface Choice {
  proposal: Proposal;
  patch: Patch;
  /** It is so likely to pass that it has not been run by itself. */
  isTrusted: boolean;
}

function together(search: SearchContext, context: Context, choices: readonly Choice[]): Scored {
  const [first] = choices;
  if (first && choices.length === 1) return first.proposal;
  const proposals = choices.map(({ proposal }) => proposal);
  const { convention } =
    proposals.find((each) => each.convention !== context.convention) ?? context;
  const patches = choices.map(({ patch }) => patch);
  return scored({ tree: merged(context.root, patches), convention }, search.objective);
}

/** As many of the choices as pass together. A group that fails is tried again in halves. */
async function compatible(
  search: SearchContext,
  context: Context,
  start: State,
  choices: readonly Choice[],
  tabu: string | undefined,
): Promise<Choice[]> {
  const kept: Choice[] = [];
  let { cost } = start;
  async function add(group: readonly Choice[]): Promise<void> {
    const form = together(search, context, [...kept, ...group]);
    const isGain = form.cost < cost && keyOf(form) !== tabu;
    if (isGain && (await search.evaluator.screen([form]))[0]) {
      kept.push(...group);
      cost = form.cost;
    } else if (group.length > 1 && !(kept.length > 0 && search.isOver())) {
      await add(group.slice(0, group.length >> 1));
      await add(group.slice(group.length >> 1));
    } else if (isGain && group.length === 1 && group[0]?.isTrusted)
      search.model.learn(group[0].proposal.prospect, false);
  }
  if (choices.length > 0) await add(choices);
  return kept;
}

/** Applies the choices that hold together, as one state after another. Gives those that it took. */
export async function combine(
  search: SearchContext,
  context: Context,
  start: State,
  choices: readonly Choice[],
  tabu: string | undefined,
): Promise<{ state: State; taken: readonly Choice[] }> {
  let taken = await compatible(search, context, start, choices, tabu);
  // A wrong turn is cheapest to find now, before more steps are built on it.
  while (taken.length > 0 && !(await search.evaluator.check(together(search, context, taken))))
    taken = await compatible(search, context, start, taken, tabu);
  let state = start;
  for (const [index, { proposal, isTrusted }] of taken.entries()) {
    if (isTrusted) search.model.learn(proposal.prospect, true);
    const next = together(search, context, taken.slice(0, index + 1));
    state = nextState(state, next, proposal.prospect.move.rule.name);
  }
  return { state, taken };
}
