import { type Candidate, keyOf } from '../rewrite/candidate.ts';
import type { Allowed } from '../rewrite/context.ts';
import { RuleBook } from '../rewrite/moves.ts';
import type { Rule } from '../rewrite/rule.ts';
import { nextSerial } from '../syntax/node.ts';
import type { SearchConfig } from './config.ts';
import { descend } from './descent.ts';
import { CachedEvaluator, type Evaluator, editBetween } from './evaluator.ts';
import { type Niche, Niches } from './niches.ts';
import { PassModel } from './pass-model.ts';
import { perturbations } from './perturb.ts';
import type { SearchContext } from './proposals.ts';
import { Random } from './random.ts';
import { Restarts } from './restarts.ts';
import type { Objective, State } from './state.ts';

export interface Problem {
  /** It must be known to be right. */
  start: State;
  book: RuleBook;
  allowed: Allowed | undefined;
  objective: Objective;
  evaluator: Evaluator;
}

/**
 * Iterated local search: descend to a local optimum, perturb it, descend again, and accept the
 * result by the Metropolis rule. One such chain runs for each overall shape of the code.
 */
export class IteratedLocalSearch {
  /** The shortest state that survived the evaluator's attack. */
  best: State;
  /** Each state that has been the best, longest first. */
  readonly survivors: State[];
  private readonly search: SearchContext;
  private readonly evaluator: Evaluator;
  private readonly starts: State[];
  private readonly niches: Niches;
  private readonly restarts: Restarts;
  /** The starts that still wait for their first descent. */
  private readonly waiting: State[];
  private isOver: () => boolean = () => true;

  constructor(problem: Problem, config: SearchConfig, seed: number) {
    const { start, book, allowed, objective, evaluator } = problem;
    this.starts = [start];
    this.waiting = [start];
    this.evaluator = evaluator;
    this.best = start;
    this.survivors = [this.best];
    const random = new Random(seed);
    const { rules } = book.without(config.disabledRules);
    const bookOf = (...reaches: Rule['reach'][]): RuleBook =>
      new RuleBook(rules.filter(({ reach }) => reaches.includes(reach)));
    this.search = {
      rules,
      books: {
        local: bookOf(undefined),
        blind: bookOf('blind'),
        wide: bookOf('wide', 'structural'),
      },
      config,
      objective,
      allowed,
      evaluator: new CachedEvaluator(evaluator),
      model: new PassModel(book.rules, config),
      banned: new Set(),
      explored: new Map(),
      random,
      isOver: () => this.isOver(),
    };
    this.niches = new Niches(this.search);
    this.restarts = new Restarts(this.search);
  }

  get tested(): number {
    return this.search.evaluator.tested;
  }

  /** One iteration: a descent from a start, or a few perturbations in one niche. */
  async advance(isOver: () => boolean): Promise<void> {
    this.isOver = isOver;
    const { config, random } = this.search;
    const start = this.waiting.shift();
    if (start) return this.descendFrom(start);
    const niche = this.niches.pick(this.best.cost);
    if (niche && !random.chance(config.restartChance)) return this.explore(niche);
    const state = await this.restarts.next(this.starts, niche?.best);
    if (state) await this.accept(state);
  }

  /** Adds the first of some forms that passes as a start. It may be longer than the best. */
  async addStart(forms: readonly State[], isUrgent: boolean): Promise<void> {
    const start = forms[(await this.search.evaluator.screen(forms)).indexOf(true)];
    if (start) this.starts.push(start);
    if (start && isUrgent) this.waiting.push(start);
  }

  /** Takes in a better state that has survived an attack elsewhere. */
  async adopt(state: State): Promise<void> {
    if (state.cost >= this.best.cost || !(await this.search.evaluator.screen([state]))[0]) return;
    this.best = state;
    this.survivors.push(state);
    this.niches.place(state);
  }

  /** Gives up whatever fails the screen, after it has learnt cases that these candidates fail. */
  async retract(wrong: readonly Candidate[]): Promise<void> {
    this.search.evaluator.reject(wrong);
    const passes = await this.search.evaluator.screen(this.survivors);
    this.survivors.length = Math.max(1, passes.lastIndexOf(true) + 1);
    this.best = this.survivors.at(-1) as State;
    await this.niches.rebuild([this.best]);
  }

  private async descendFrom(start: State): Promise<void> {
    const [passes] = await this.search.evaluator.screen([start]);
    if (passes) await this.polish(await this.restarts.tidied(start));
  }

  /**
   * A descent over the whole tree. Long code has one without the blind rules first. They delete what
   * few cases need, and when that comes to light, all that was gained after them is lost too.
   */
  private async polish(start: State): Promise<void> {
    const { search } = this;
    const options = { since: 0, goodChance: search.config.goodChances.best };
    let state = start;
    if (state.size >= search.config.longFrom) {
      const without = ({ reach }: Rule): boolean => reach === 'blind';
      const safer = await descend(search, state, { ...options, without });
      await this.accept(safer);
      if ((await search.evaluator.screen([safer]))[0]) state = safer;
    }
    await this.accept(await descend(search, state, options));
  }

  private async explore(niche: Niche): Promise<void> {
    const { search } = this;
    const { config } = search;
    if (!niche.isSwept) {
      niche.isSwept = true;
      return this.polish(niche.best);
    }
    // Once the best has stood for a while, it is worth trying even the unlikely moves on it.
    if (
      niche.staleness++ % config.exhaustiveEvery === config.staleIterations &&
      niche.current.cost <= this.best.cost
    ) {
      return this.accept(await descend(search, niche.current, { since: 0, goodChance: 0 }));
    }
    if (niche.current.cost > niche.best.cost && search.random.chance(config.returnChance))
      niche.current = niche.best;
    const origin = niche.current;
    const since = nextSerial();
    const options = await perturbations(search, origin, {
      count: config.perturbationsScreened,
      onlyStructural: search.random.chance(config.structuralChance),
    });
    const descent = {
      since,
      goodChance: config.goodChances.perturbed,
      noise: 0.5,
      tabu: keyOf(origin),
    };
    for (const { state, edit } of options.slice(0, config.perturbationsUsed)) {
      search.explored.set(edit, (search.explored.get(edit) ?? 0) + 1);
      const [second] = search.random.chance(config.secondMoveChance)
        ? await perturbations(search, state, { count: config.movesScreened, since })
        : [];
      await this.accept(await descend(search, second?.state ?? state, descent));
      if (niche.current.cost < origin.cost || !niche.isSwept) break;
    }
  }

  /** Keeps a state if it is good for its shape, and attacks it if it is the shortest of all. */
  private async accept(state: State): Promise<void> {
    if (state.cost < this.best.cost) {
      if (!(await this.search.evaluator.attack(state))) return this.recover(state);
      this.best = state;
      this.survivors.push(state);
    }
    this.niches.place(state);
  }

  /** After a failed attack, finds the last state on the way to this one that is still right. */
  private async recover(state: State): Promise<void> {
    const { evaluator } = this.search;
    const [passesScreen] = await this.evaluator.screen([state]);
    if (!passesScreen) {
      await this.niches.rebuild([]);
      const sound = await this.niches.lastPassing(state);
      return sound && this.accept(sound);
    }
    // The screen cannot see the fault, such as lost randomness, so the move that made it is banned.
    const line: State[] = [];
    for (let at: State | undefined = state; at; at = at.parent) line.unshift(at);
    let right = Math.max(
      0,
      line.findLastIndex((each) => this.survivors.includes(each)),
    );
    let wrong = line.length - 1;
    while (wrong - right > 1 && !this.isOver()) {
      const middle = (right + wrong) >> 1;
      if (await evaluator.attack(line[middle] as State)) right = middle;
      else wrong = middle;
    }
    const [sound, unsound] = [line[right] as State, line[wrong] as State];
    if (wrong - right === 1) this.search.banned.add(editBetween(sound.tree, unsound.tree));
    evaluator.reject(line.slice(wrong));
    await this.niches.rebuild([]);
    if (sound !== state) await this.accept(sound);
  }
}
