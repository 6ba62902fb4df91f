import type { Workbench } from '../check/workbench.ts';
import type { JudgeContext, PoolContext } from '../judge/context.ts';
import type { JudgedSolution } from '../judge/form.ts';
import type { Budget } from './budget.ts';
import { Coordinator, type Winner } from './coordinator.ts';
import { Ideas } from './ideas/ideas.ts';
import type { SynthesisThread } from './ideas/synthesis-thread.ts';
import type { SearchOptions } from './options.ts';
import { otherSolutions, referenceFor, setupFor } from './prepare.ts';
import { failing, improved, type ShrinkResult, type Shrunk, unchanged } from './result.ts';
import { tryShuffled } from './verify/batches.ts';
import { CaseSource, type Cases } from './verify/case-source.ts';
import { findDifferences, mostTelling } from './verify/differences.ts';
import { Verifier } from './verify/verifier.ts';
import type { Variant } from './workers/messages.ts';
import { OBJECTIVES } from './workers/objectives.ts';
import type { WorkerPool } from './workers/worker-pool.ts';

const FIRST_INPUTS = 150;
/** Shares of the time: for the workers' first inputs, the probes, the other inputs and the lookalikes. */
const SHARES = { first: 0.02, probes: 0.08, rest: 0.15, lookalikes: 0.04 };
/** A search with few cases goes astray, so these get more than their share of a short run. */
const LEAST_MS = { first: 250, probes: 1000 };
const PROGRESS_MS = 100;

export interface Run {
  workbench: Workbench;
  workers: WorkerPool;
  thread: SynthesisThread;
  context: JudgeContext;
  budget: Budget;
  options: SearchOptions;
}

async function firstCases(source: CaseSource, budget: Budget, isInferred: boolean): Promise<void> {
  const msLeft = budget.timer(SHARES.first, LEAST_MS.first);
  await source.gather(FIRST_INPUTS, 2 * FIRST_INPUTS, msLeft);
  await source.addBoundaries(FIRST_INPUTS, msLeft);
  if (isInferred) await source.addProbes(budget.timer(SHARES.probes, LEAST_MS.probes));
}

async function moreCases(source: CaseSource, budget: Budget, isInferred: boolean): Promise<Cases> {
  if (!isInferred) await source.addProbes(budget.timer(SHARES.probes));
  const timer = budget.timer(SHARES.rest);
  const msLeft = (): number => (budget.isInterrupted ? 0 : timer());
  await source.addBoundaries(budget.inputs / 8, msLeft);
  await source.gather(budget.inputs, 4 * budget.inputs, msLeft);
  const last = budget.timer(SHARES.lookalikes);
  await source.addLookalikes(() => (budget.isInterrupted ? 0 : last()));
  return source.split();
}

/** Where the winner differs from the original, and the shortest form that does not. */
async function lossesOf(
  pool: PoolContext,
  coordinator: Coordinator,
  winner: Winner,
  cases: Cases,
  { source, unit }: JudgedSolution,
): Promise<Pick<ShrinkResult, 'differences' | 'keeping'>> {
  const found = mostTelling(await findDifferences(pool, winner, cases.doubtful));
  if (found.length === 0) return { differences: [], keeping: null };
  // The winner is verified, so it must not be lost if the time runs out here.
  const kept = await coordinator.keepDifferences(cases).catch((error: unknown) => {
    if (!pool.signal?.aborted) throw error;
  });
  const { size } = OBJECTIVES[unit];
  const code = kept && size(kept.script) < source.size[unit] ? kept.script : source.text;
  return { differences: found.map((each) => each.difference), keeping: { code, size: size(code) } };
}

/** Makes cases, searches and verifies, for a solution that has been judged on the examples. */
export async function runSearch(run: Run, judged: JudgedSolution): Promise<Shrunk> {
  const { workbench, workers, thread, context, budget, options } = run;
  const { judge, seed, signal } = context;
  const { challenge } = judge;
  const { source, solution, unit } = judged;
  const plain = unchanged(challenge, judged, seed);
  if (!plain.result.ok) return plain;
  const { before, baseline, inferred } = plain.result;
  const pool = { pool: workbench.pool, judge, seed, signal };

  const caseSource = new CaseSource(context, source, await referenceFor(context, judged));
  await firstCases(caseSource, budget, inferred);
  const first = caseSource.handOut();
  const started = Date.now();
  const trial = await tryShuffled(pool, source, first, {
    msLeft: budget.timer(2 * SHARES.first, LEAST_MS.first),
  });
  if (trial.failure) return unchanged(challenge, failing(judged, trial.failure), seed);
  const msPerCase = (Date.now() - started) / Math.max(1, trial.passed);

  // The workers get only as many cases as there was time to run just now.
  const generated = trial.isComplete ? first : first.slice(0, trial.passed);
  const setup = await setupFor(context, judged, generated, budget.isRepeatable);
  workers.prepare(setup);
  const ideas = new Ideas({
    context: pool,
    thread,
    budget,
    source: setup.starts[0] as Variant,
    original: setup.original,
    others: options.cross ? await otherSolutions(workbench, context, judged) : [],
    isPinned: solution.pin !== undefined,
    before,
    sizeOf: OBJECTIVES[unit].size,
    cases: generated,
  });
  const verifier = new Verifier(pool, budget, solution, [source, ...setup.starts], msPerCase);
  const parts = { context: pool, workers, verifier, ideas, budget, unit, before };
  const coordinator = new Coordinator(setup.starts, parts);

  const ticker = setInterval(() => {
    options.onProgress?.({
      before,
      best: Math.min(baseline, workers.progress.best),
      code: coordinator.leader?.script ?? source.text,
      unit,
      candidates: workers.progress.tested,
      seconds: budget.elapsedMs / 1000,
    });
  }, PROGRESS_MS);
  const pending = moreCases(caseSource, budget, inferred);
  await coordinator.search(pending).finally(() => clearInterval(ticker));
  const cases = await pending;
  const winner = await coordinator.verify(cases);
  const { passed, isComplete, failure } = winner ?? (await verifier.examine(source, cases));
  if (failure) return unchanged(challenge, failing(judged, failure), seed);

  const { refusal } = coordinator;
  const searched: Partial<ShrinkResult> = {
    ...(winner && (await lossesOf(pool, coordinator, winner, cases, judged))),
    message: workers.mishap ?? thread.mishap ?? null,
    inputs: challenge.inputNames.length > 0 ? passed : 1,
    coverage: cases.isSmallDomain ? (isComplete ? 'all' : 'some') : 'held-out',
    candidates: budget.tested,
    interrupted: budget.isInterrupted,
  };
  return improved({ ...plain, result: { ...plain.result, ...searched } }, winner, refusal);
}
