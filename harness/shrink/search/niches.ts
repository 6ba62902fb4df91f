import { isLoop } from '../rewrite/flow.ts';
import { isDefinition, labelOf, mentions } from '../rewrite/functions.ts';
import type { Node } from '../syntax/node.ts';
import { allOf, collect } from '../syntax/walk.ts';
import type { SearchContext } from './proposals.ts';
import { sortedBy } from './random.ts';
import type { State } from './state.ts';

/** States of one overall shape. */
export interface Niche {
  best: State;
  /** The state that the next perturbation starts from, about as short as the best. */
  current: State;
  /** Iterations since the best improved. */
  staleness: number;
  /** Whether the best has had a descent over the whole tree. */
  isSwept: boolean;
}

function shapeOf(tree: Node, byMethods: boolean): string {
  const count = (test: (node: Node) => boolean): number => collect(tree, test).length;
  const isRecursive = (node: Node): boolean =>
    isDefinition(node) && node.kids[1].kind === 'arrow' && mentions(node.kids[1], node.kids[0]);
  const isCallback = (node: Node): boolean =>
    node.kind === 'call' && node.kids.slice(1).some((kid) => kid.kind === 'arrow');
  const methods = byMethods ? [...new Set(allOf('member', tree).map(labelOf))].sort() : [];
  return [
    ...methods,
    count(isLoop),
    count(isRecursive),
    count(isCallback),
    count((node) => node.kind === 'each'),
  ].join();
}

/** The best state of each shape. Shapes compete for time, but a worse one is never thrown away. */
export class Niches {
  private readonly niches = new Map<string, Niche>();
  private readonly search: SearchContext;

  constructor(search: SearchContext) {
    this.search = search;
  }

  /** A niche at random, more likely one that is short and has improved lately. */
  pick(leastCost: number): Niche | undefined {
    const { config, random } = this.search;
    return sortedBy([...this.niches.values()], ({ best, staleness }) => {
      const excess = Math.max(0, best.cost / leastCost - 1);
      return random.rank(
        Math.exp(-excess / config.excessScale) / (1 + staleness / config.staleIterations),
      );
    })[0];
  }

  place(state: State): void {
    const { config, random } = this.search;
    const shape = shapeOf(state.tree, config.hasMethodNiches);
    const niche = this.niches.get(shape);
    if (!niche || state.cost < niche.best.cost) {
      this.niches.set(
        shape,
        Object.assign(niche ?? {}, { best: state, current: state, staleness: 0, isSwept: false }),
      );
    } else if (random.chance(Math.exp((niche.current.cost - state.cost) / config.temperature))) {
      niche.current = state;
    }
  }

  /** After the screen has grown, takes each niche back to its last state that still passes. */
  async rebuild(more: readonly State[]): Promise<void> {
    const previous = [...this.niches];
    const passes = await this.search.evaluator.screen(
      previous.flatMap(([, { best, current }]) => [best, current]),
    );
    const doubtful = [...more];
    for (const [index, [shape, niche]] of previous.entries()) {
      if (!passes[2 * index + 1]) niche.current = niche.best;
      if (passes[2 * index]) continue;
      this.niches.delete(shape);
      doubtful.push(niche.best);
    }
    for (const state of doubtful) {
      const sound = await this.lastPassing(state);
      if (sound) this.place(sound);
    }
  }

  /** The state, or else the latest on the way to it that passes the screen. */
  async lastPassing(state: State): Promise<State | undefined> {
    let next: State | undefined = state;
    while (next) {
      const batch: State[] = [];
      for (; next && batch.length < 16; next = next.parent) batch.push(next);
      const passes = await this.search.evaluator.screen(batch);
      if (passes.includes(true)) return batch[passes.indexOf(true)];
    }
    return undefined;
  }
}
