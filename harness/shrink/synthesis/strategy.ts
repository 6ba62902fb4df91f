import type { Bank } from './bank.ts';
import type { Effort } from './effort.ts';
import type { Goal } from './goal.ts';
import type { Problem } from './problem.ts';

/** What a strategy works with. */
export interface Solving {
  goal: Goal;
  /** The small expressions over the problem's variables. */
  bank: Bank;
  /** How deep the problem is nested in others. */
  depth: number;
  /** The shortest answer to a smaller problem. */
  solve(problem: Problem, effort: Effort): string | undefined;
}

/** One line of attack, which offers what it finds to the goal. */
export interface Attempt {
  /** Its claim on the budget. */
  weight: number;
  /** It only looks through the stored terms, so it goes first and is never left out. */
  isQuick?: boolean;
  run(effort: Effort): void;
}

/** Lists the attempts that suit a problem, and does little work until one is run. */
export type Strategy = (solving: Solving) => Iterable<Attempt>;
