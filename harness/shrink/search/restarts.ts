import type { Rule } from '../rewrite/rule.ts';
import { descend } from './descent.ts';
import { perturbations } from './perturb.ts';
import type { SearchContext } from './proposals.ts';
import type { State } from './state.ts';

/**
 * Reaches other shapes by way of tidy forms, which are short but have had none of the late rules.
 * Structural rules match far more often there than in golfed code.
 */
export class Restarts {
  private readonly search: SearchContext;
  private readonly tidy = new WeakSet<State>();
  private readonly late: ReadonlySet<string>;

  constructor(search: SearchContext) {
    this.search = search;
    this.late = new Set(search.config.lateRules);
  }

  /** The tidy form that the greedy way leads to. */
  tidied(start: State): Promise<State> {
    return this.descended(start, 0, ({ reach }) => reach === 'blind');
  }

  /** A local optimum, from one of the starts or from the tidy form that led to `best`. */
  async next(starts: readonly State[], best: State | undefined): Promise<State | undefined> {
    const { search } = this;
    const { config, random } = search;
    let back = random.chance(config.backtrackChance) ? best : undefined;
    while (back && !this.tidy.has(back)) back = back.parent;
    let state = back ?? (random.shuffled(starts)[0] as State);
    const [passes] = await search.evaluator.screen([state]);
    if (!passes) return undefined;
    const leftOut = new Set(search.rules.filter(() => random.chance(config.rulesLeftOut)));
    if (!back)
      state = await this.descended(state, 1, (rule) => rule.reach === 'blind' || leftOut.has(rule));
    if (back) state = await this.reshaped(state);
    while (random.chance(config.reshapeChance)) state = await this.reshaped(state);
    // Without some structural rules, the way back is often closed.
    state = await this.descended(
      state,
      1,
      (rule) => rule.reach === 'structural' && leftOut.has(rule),
    );
    return descend(search, state, { since: 0, goodChance: config.goodChances.restarted, noise: 1 });
  }

  private async reshaped(state: State): Promise<State> {
    const { search } = this;
    const count = search.config.movesScreened;
    const [first] = await perturbations(search, state, {
      count,
      onlyStructural: true,
      without: (rule) => this.late.has(rule.name),
    });
    if (first) search.explored.set(first.edit, (search.explored.get(first.edit) ?? 0) + 1);
    return first?.state ?? state;
  }

  private async descended(
    start: State,
    noise: number,
    without: (rule: Rule) => boolean,
  ): Promise<State> {
    const state = await descend(this.search, start, {
      since: 0,
      goodChance: this.search.config.goodChances.tidying,
      noise,
      without: (rule) => this.late.has(rule.name) || without(rule),
    });
    this.tidy.add(state);
    return state;
  }
}
