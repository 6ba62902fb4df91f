import { sortedBy } from '../search/random.ts';
import { Bank } from './bank.ts';
import { branches, cases } from './branches.ts';
import { concatenation } from './concatenation.ts';
import { literalFor } from './conversions.ts';
import { counting } from './counting.ts';
import { deducedCallbacks } from './deduction.ts';
import type { Effort } from './effort.ts';
import { encodings } from './encodings.ts';
import { equations } from './equations.ts';
import { exceptions } from './exceptions.ts';
import { features } from './features.ts';
import { fixedText } from './fixed-text.ts';
import { foldedCallbacks } from './folds.ts';
import { gathering } from './gathering.ts';
import { Goal } from './goal.ts';
import { twoTerms } from './inverses.ts';
import { junctions } from './junctions.ts';
import { isSame } from './kinds.ts';
import { leavesOf } from './leaves.ts';
import { pairs } from './pairs.ts';
import { pieces } from './pieces.ts';
import { positions } from './positions.ts';
import { type Problem, sizeOf, widthOf, withVariables } from './problem.ts';
import { regexes } from './regex-uses.ts';
import { regression } from './regression.ts';
import { inheritedRows, withSample } from './sample.ts';
import { scans } from './scans.ts';
import type { Attempt, Solving, Strategy } from './strategy.ts';
import { tables } from './tables.ts';

const LOOKUPS: readonly Strategy[] = [twoTerms, equations, concatenation, regression, junctions];
const ALL_STRATEGIES: readonly Strategy[] = [
  ...[...LOOKUPS, cases, features, pieces, positions, encodings],
  ...[
    deducedCallbacks,
    scans,
    regexes,
    foldedCallbacks,
    counting,
    pairs,
    gathering,
    exceptions,
    branches,
    tables,
  ],
];
/** By how deep a problem is nested in others. Callbacks and regexes are too dear to nest far. */
const STRATEGIES: readonly (readonly Strategy[])[] = [
  ALL_STRATEGIES,
  ALL_STRATEGIES,
  [...LOOKUPS, features, pieces, encodings, branches, tables],
  LOOKUPS,
];
const BANK_SHARES = { whole: 0.18, part: 0.4 };
/** In units of effort. It bounds the memory that the terms take. */
const MOST_STORED = 60_000_000;
const SHORTEST_FIXED_TEXT = 20;
const SCAN_WEIGHT = 8;
const QUICK_SHARE = 0.15;
const SETUP_COST = 100;
const LEAST_FOR_AN_ATTEMPT = 800_000;
const LEAST_EFFORT = 20_000;

/** A small budget goes to the weightiest attempts alone, since none gets far on a sliver. */
function runAll(all: Attempt[], goal: Goal, effort: Effort): void {
  const [quick, slow] = [all.filter((each) => each.isQuick), all.filter((each) => !each.isQuick)];
  const affordable = Math.max(2, effort.left / LEAST_FOR_AN_ATTEMPT);
  const chosen = new Set(sortedBy(slow, ({ weight }) => -weight).slice(0, affordable));
  const attempts = [...quick, ...slow.filter((each) => chosen.has(each))];
  let weightLeft = attempts.reduce((sum, { weight }) => sum + weight, 0);
  for (const { weight, isQuick, run } of attempts) {
    if (effort.isSpent) return;
    goal.effort = effort.share(Math.max(weight / weightLeft, isQuick ? QUICK_SHARE : 0));
    run(goal.effort);
    weightLeft -= weight;
  }
}

/** The goal of a problem, and the terms over its rows. A parent lends its own where it can. */
function setUp(given: Problem, effort: Effort, depth: number, parent?: Solving): Solving {
  const lentRows = parent && inheritedRows(given, parent.goal.problem, parent.goal.sampled);
  const lent = lentRows && parent.bank.onRows(lentRows, effort);
  const { problem, count } = lentRows
    ? { problem: given, count: lentRows.length }
    : withSample(given);
  const goal = new Goal(problem, count, effort);
  // A part needs an answer more than it needs the very shortest.
  goal.onAnswer = (): void => {
    if (depth > 0) effort.left = Math.min(effort.left, effort.spent + LEAST_EFFORT);
  };
  const bank = lent ?? new Bank(leavesOf(problem, problem.inputs.slice(0, count)));
  effort.spend(SETUP_COST * (lent ? bank.terms.length / 10 : problem.outputs.length));
  for (const term of bank.terms) {
    if (goal.mayFit(term.values[0])) goal.consider(term, (row) => term.values[row]);
  }
  const share = depth > 0 ? BANK_SHARES.part : BANK_SHARES.whole;
  if (!lent) bank.grow(effort.share(Math.min(share, MOST_STORED / effort.left)), goal);
  const solving: Solving = {
    goal,
    bank,
    depth,
    solve(part, share) {
      const deeper = part.inputs === problem.inputs && !part.isCondition ? depth : depth + 1;
      return answersTo(part, share.share(1), Math.max(1, deeper), solving).at(-1);
    },
  };
  return solving;
}

function answersTo(problem: Problem, effort: Effort, depth: number, parent?: Solving): string[] {
  const [first] = problem.outputs;
  if (problem.outputs.length === 0 || problem.maxSize < 1) return [];
  const literal = problem.outputs.every((output) => isSame(output, first)) && literalFor(first);
  if (literal) return literal.length <= problem.maxSize ? [literal] : [];
  if (effort.left < LEAST_EFFORT) return [];
  const solving = setUp(problem, effort, depth, parent);
  const { goal, bank } = solving;
  if (effort.isSpent || (depth > 0 && goal.answers.length > 0)) return goal.answers;
  const attempts = (STRATEGIES[depth] ?? []).flatMap((strategy) => [...strategy(solving)]);
  const scan: Attempt = { weight: SCAN_WEIGHT, run: (share) => bank.scan(share, goal) };
  runAll([...attempts, scan], goal, effort);
  return goal.answers;
}

/** Expressions that are right on every row, shortest first. */
export function synthesize(problem: Problem, effort: Effort): string[] {
  const [text] = problem.outputs;
  const isFixed = typeof text === 'string' && problem.outputs.every((output) => output === text);
  if (!isFixed || text.length < SHORTEST_FIXED_TEXT) return answersTo(problem, effort, 0).reverse();
  const solve: Solving['solve'] = (part, share) => answersTo(part, share, 0).at(-1);
  // These have variables of their own, which the problem's must not capture.
  const ownNames = [`$p`, ...Array.from({ length: widthOf(problem) }, (_, at) => `$p${at}`)];
  return fixedText(text, solve, effort)
    .filter((code) => sizeOf(code) <= problem.maxSize)
    .map((code) => withVariables(code, ownNames))
    .reverse();
}
