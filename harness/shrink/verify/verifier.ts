import { confirm, type Discrepancy } from '../../check/confirm.ts';
import { inContext, type PoolContext } from '../../judge/context.ts';
import { tryExamples } from '../../judge/examples.ts';
import type { Failure } from '../../judge/failure.ts';
import { judgeSolution } from '../../judge/judge-solution.ts';
import { findLuck } from '../../judge/luck.ts';
import type { Runnable } from '../../languages/convention.ts';
import type { Solution } from '../../languages/solution.ts';
import type { Case } from '../../workspace/challenge.ts';
import type { Budget } from '../budget.ts';
import { solutionFrom } from '../save.ts';
import { type Attempt, tryShuffled } from './batches.ts';
import type { Cases } from './case-source.ts';
import { findRareFailure } from './lookalikes.ts';

/** Shares of the time: for one attack, and for the held-out cases. */
const SHARES = { attack: 0.05, heldOut: 0.12 };
/** A result must stay well within the limit that its source only has to meet. */
const TIMEOUT_SHARE = 0.2;
/** A slight bias can pass `repeat` on the random numbers that the search used. */
const OTHER_SEEDS = 3;
/** About what the real runtime takes. */
const CONFIRM_MS = { function: 150, program: 350 };

/** Tests the search's results outside the workers, on more cases than they have. */
export class Verifier {
  /** The cases that some result has failed. Every later one gets them first. */
  readonly counterexamples = new Set<Case>();
  private readonly context: PoolContext;
  private readonly budget: Budget;
  private readonly solution: Solution;
  /** The source and what the minifiers made of it. */
  private readonly starts: readonly Runnable[];
  private readonly attacked = new Set<Runnable>();
  private msPerCase: number;

  constructor(
    context: PoolContext,
    budget: Budget,
    solution: Solution,
    starts: readonly Runnable[],
    msPerCase: number,
  ) {
    this.context = context;
    this.budget = budget;
    this.solution = solution;
    this.starts = starts;
    this.msPerCase = msPerCase;
  }

  /** The time that `examine` is likely to take. */
  reserveMs(cases: Cases | undefined): number {
    const { budget, msPerCase } = this;
    const timeFor = (some: Case[] | undefined, share: number): number =>
      Math.min(msPerCase * (some?.length ?? budget.inputs / 2), share * budget.totalMs);
    const kind = this.starts[0]?.convention.entry.kind === 'program' ? 'program' : 'function';
    return (
      timeFor(cases?.isSmallDomain ? cases.lookalikes : cases?.steering, SHARES.attack) +
      timeFor(cases?.heldOut, SHARES.heldOut) +
      CONFIRM_MS[kind]
    );
  }

  /** Looks for a failure among the counterexamples, all the probes, and as many others as there is time for. */
  async attack(
    runnable: Runnable,
    { probes, steering, lookalikes }: Cases,
  ): Promise<Failure | undefined> {
    const known = await this.run(runnable, [...this.counterexamples]);
    if (known.failure || this.attacked.has(runnable)) return known.failure;
    const probed = await this.run(runnable, probes);
    if (probed.failure) return probed.failure;
    const started = Date.now();
    const { passed, isComplete, failure } = await this.run(runnable, steering, SHARES.attack);
    if (failure) return failure;
    // The workers have their share of the cores meanwhile.
    if (passed > 0) this.msPerCase = (Date.now() - started) / 2 / passed;
    const rare = await this.findRareFailure(runnable, lookalikes);
    if (isComplete && !rare) this.attacked.add(runnable);
    return rare;
  }

  /** The examples in full, with other random numbers too if the challenge is about them. */
  async findExampleFailure(runnable: Runnable): Promise<Failure | undefined> {
    const { context } = this;
    const runs = context.judge.challenge.rules.repeat ? OTHER_SEEDS : 1;
    const trials = await Promise.all(
      Array.from({ length: runs }, (_, run) =>
        inContext({ ...context, seed: context.seed + run }, (own) => tryExamples(own, runnable)),
      ),
    );
    return trials.flatMap((trial) => trial.failures)[0];
  }

  /** Everything but the real runtime. `passed` counts the held-out cases. */
  async examine(runnable: Runnable, cases: Cases): Promise<Attempt> {
    const { isSmallDomain, heldOut } = cases;
    const steering = isSmallDomain ? [] : cases.steering;
    const failure =
      (await this.findExampleFailure(runnable)) ??
      (await this.attack(runnable, { ...cases, steering })) ??
      (await inContext(this.context, (own) => findLuck(own, runnable, cases.steering, [])));
    if (failure) return { passed: 0, isComplete: false, failure };
    const unseen = isSmallDomain
      ? heldOut
      : heldOut.filter((each) => !this.counterexamples.has(each));
    return this.run(runnable, unseen, SHARES.heldOut);
  }

  /** Judges the file that would be saved, as `golf check` will, and runs it on the real runtime. */
  confirm(runnable: Runnable): Promise<{ failure?: Failure; discrepancy?: Discrepancy }> {
    return inContext(this.context, async (context) => {
      const saved = solutionFrom(runnable, context.judge.challenge, this.solution);
      const { source } = await judgeSolution(context, saved, { minify: false });
      const [failure] = source.trial.failures;
      if (failure) return { failure };
      const { discrepancy } = await confirm(context, source, source.trial.used);
      return { failure: discrepancy?.failure, discrepancy };
    });
  }

  private async findRareFailure(
    runnable: Runnable,
    lookalikes: Case[],
  ): Promise<Failure | undefined> {
    const [source] = this.starts;
    if (!source || lookalikes.length === 0 || runnable === source) return undefined;
    const msLeft = this.budget.timer(SHARES.attack);
    return findRareFailure(this.context, runnable, source, lookalikes, msLeft);
  }

  private run(runnable: Runnable, cases: readonly Case[], share?: number): Promise<Attempt> {
    const { context, budget } = this;
    const limit = context.pool.limits.timeoutMs;
    const timeoutMs = this.starts.includes(runnable) ? limit : Math.ceil(limit * TIMEOUT_SHARE);
    const msLeft = share === undefined ? undefined : budget.timer(share);
    return tryShuffled(context, runnable, cases, { timeoutMs, msLeft });
  }
}
