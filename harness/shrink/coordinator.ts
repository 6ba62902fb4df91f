import type { Discrepancy } from '../check/confirm.ts';
import type { PoolContext } from '../judge/context.ts';
import type { Failure } from '../judge/failure.ts';
import { packedForms } from '../languages/javascript/pack/candidates.ts';
import type { Case, Unit } from '../workspace/challenge.ts';
import type { Allowance, Budget } from './budget.ts';
import type { Ideas } from './ideas/ideas.ts';
import { sortedBy } from './search/random.ts';
import { withStep } from './search/state.ts';
import type { Attempt } from './verify/batches.ts';
import type { Cases } from './verify/case-source.ts';
import { findDifferences, mostTelling } from './verify/differences.ts';
import type { Verifier } from './verify/verifier.ts';
import type { Round, Variant } from './workers/messages.ts';
import { OBJECTIVES } from './workers/objectives.ts';
import type { WorkerPool } from './workers/worker-pool.ts';

/** Shares of the time: for all attacks between rounds, the form that keeps the differences, and a late idea. */
const SHARES = { attacks: 0.06, keeping: 0.05, lateIdea: 0.03 };
const MOST_REPAIRS = 2;
const KEEPING_ROUNDS = 2;
/** The packer's own code outweighs what it saves on less. */
const LEAST_PACKED: Record<Unit, number> = { bytes: 150, chars: 80 };
/** The packer takes about a second on this much, and cannot be interrupted. */
const MOST_PACKED = 30_000;
/** A worker must measure each case that it gets, which a short run cannot afford for many. */
const CASES_FOR_WORKERS = { most: 1500, perMs: 0.15 };

export interface Parts {
  context: PoolContext;
  workers: WorkerPool;
  verifier: Verifier;
  ideas: Ideas;
  budget: Budget;
  unit: Unit;
  /** The source's size. */
  before: number;
}

export interface Winner extends Variant, Attempt {}

/** A form that passed in the sandbox, and failed on a real runtime. */
export interface Refusal {
  code: string;
  discrepancy: Discrepancy;
}

/** Runs the workers in rounds, gives them new ideas and counterexamples, and picks the winner. */
export class Coordinator {
  /** The shortest that a real runtime refused. */
  refusal: Refusal | undefined;
  /** Everything that is not known to be wrong, best first. */
  private variants: Variant[] = [];
  private readonly parts: Parts;
  /** What the workers have not been told yet. */
  private news: Pick<Round, 'refuted' | 'counterexamples' | 'cases'> = {
    refuted: [],
    counterexamples: [],
  };
  private exploring: Promise<void> | undefined;
  private attackMs = 0;
  private lastAttacked: Variant | undefined;
  private doesLeaderDiffer = false;
  /** The source and what the minifiers made of it. */
  private readonly starts: readonly Variant[];

  constructor(starts: Variant[], parts: Parts) {
    this.parts = parts;
    this.starts = starts;
    this.add(starts);
  }

  get leader(): Variant | undefined {
    return this.variants[0];
  }

  /** Searches until the budget is spent. The cases are still being made when it starts. */
  async search(pending: Promise<Cases>): Promise<void> {
    const { budget, workers, ideas, verifier } = this.parts;
    let cases: Cases | undefined;
    const arrival = pending.then((made) => {
      cases = made;
      this.news.cases = [...new Set([...made.probes, ...made.steering])].slice(
        0,
        Math.min(CASES_FOR_WORKERS.most, CASES_FOR_WORKERS.perMs * budget.totalMs),
      );
      ideas.learn(made.steering);
    });
    arrival.catch(() => workers.stop());
    // A repeatable run must not depend on when anything happens to be ready.
    if (budget.isRepeatable) await arrival;
    const nextRound = (): Allowance | undefined =>
      budget.nextRound(
        verifier.reserveMs(cases) + (this.doesLeaderDiffer ? SHARES.keeping * budget.totalMs : 0),
      );
    for (let allowance = nextRound(); allowance; allowance = nextRound()) {
      this.explore();
      if (budget.isRepeatable) await this.exploring;
      const starts = this.takeIdeas();
      const { leader } = this;
      const isAttackDue =
        leader !== this.lastAttacked &&
        (budget.isRepeatable || this.attackMs < SHARES.attacks * budget.elapsedMs);
      const attack = cases && leader && isAttackDue ? this.attack(leader, cases) : undefined;
      const [isStuck, failure] = await Promise.all([this.runRound(allowance, starts), attack]);
      if (leader && failure) {
        this.refute(leader, [failure.case]);
        await ideas.learnFrom(leader, failure.case);
      }
      if (!isStuck || failure) continue;
      this.explore();
      await budget.within(allowance.deadline, this.exploring);
      if (!this.exploring && !ideas.hasAny) break;
    }
    await Promise.all([arrival, ideas.close(), this.exploring]);
    const { leader } = this;
    const late = this.takeIdeas();
    // An idea that leads as it stands has much to gain from even a short round.
    if (this.leader !== leader && !budget.isInterrupted)
      await this.runRound(budget.extraRound(SHARES.lateIdea), late.slice(0, 1));
  }

  /** The shortest form that passes everything. Nothing if none is shorter than the source. */
  async verify(cases: Cases): Promise<Winner | undefined> {
    const { budget, verifier, before, unit } = this.parts;
    let [repairs, refusals] = [0, 0];
    for (let leader = this.leader; leader; leader = this.leader) {
      const forms = this.formsOf(leader).filter(
        ({ script }) => OBJECTIVES[unit].size(script) < before,
      );
      if (forms.length === 0) return undefined;
      let failure: Failure | undefined;
      for (const form of forms) {
        const attempt = await verifier.examine(form, cases);
        failure = attempt.failure;
        if (!failure && (await this.isConfirmed(form))) return { ...form, ...attempt };
      }
      const isNews = failure !== undefined && !verifier.counterexamples.has(failure.case);
      this.refute(leader, failure ? [failure.case] : []);
      // The next best are likely to share what the real runtime refused, and each takes long to try.
      if (!failure)
        this.variants.splice(0, Math.min(2 ** refusals++ - 1, this.variants.length >> 1));
      if (isNews && repairs++ < MOST_REPAIRS && !budget.isInterrupted)
        await this.runRound(budget.extraRound(1 / 20));
    }
    return undefined;
  }

  /** After `verify`: the shortest form that also agrees with the original on the doubtful cases. */
  async keepDifferences(cases: Cases): Promise<Variant | undefined> {
    const { context, verifier, budget } = this.parts;
    // The differences come first, since a runaway costs less there.
    const faultsOf = async (variant: Variant): Promise<Case[]> => {
      const found = mostTelling(await findDifferences(context, variant, cases.doubtful, 0));
      if (found.length > 0) return found.map((each) => each.case);
      const failure = await verifier.attack(variant, { ...cases, steering: [], lookalikes: [] });
      return failure ? [failure.case] : [];
    };
    this.news.cases = cases.doubtful;
    for (let rounds = 0, leader = this.leader; leader; leader = this.leader) {
      const faults = await faultsOf(leader);
      if (faults.length > 0) {
        this.refute(leader, faults);
        // Once the time is up, only the forms that surely agree are worth a try.
        if (Date.now() > budget.end)
          this.variants = this.variants.filter((each) => this.starts.includes(each));
      } else if (rounds++ < KEEPING_ROUNDS && !budget.isInterrupted && Date.now() < budget.end)
        await this.runRound(budget.extraRound(SHARES.keeping / (KEEPING_ROUNDS + 1)));
      else {
        let failure: Failure | undefined;
        for (const form of this.formsOf(leader)) {
          failure =
            (await verifier.findExampleFailure(form)) ?? (await verifier.attack(form, cases));
          if (!failure) return form;
        }
        this.refute(leader, failure ? [failure.case] : []);
      }
    }
    return undefined;
  }

  private add(variants: readonly Variant[]): void {
    const { cost } = OBJECTIVES[this.parts.unit];
    this.variants = sortedBy([...this.variants, ...variants], ({ script }) => cost(script));
  }

  /** An idea that beats the leader as it stands takes its place, even if no worker gets to it. */
  private takeIdeas(): Variant[] {
    const { ideas, unit } = this.parts;
    const costOf = ({ script }: Variant): number => OBJECTIVES[unit].cost(script);
    const starts = sortedBy(ideas.take(), costOf);
    const [best] = starts;
    if (best && this.leader && costOf(best) < costOf(this.leader)) this.add([best]);
    return starts;
  }

  /** Starts the next search for ideas, unless one is running. */
  private explore(): void {
    const { ideas, workers } = this.parts;
    const { leader } = this;
    if (this.exploring || !leader || !ideas.hasWork(leader)) return;
    this.exploring = ideas
      .explore(() => this.leader ?? leader)
      .then(() => {
        this.exploring = undefined;
      });
    this.exploring.catch(() => workers.stop());
  }

  /** Says whether every worker has run out of things to try. */
  private async runRound(allowance: Allowance, starts: Variant[] = []): Promise<boolean> {
    const { budget, workers } = this.parts;
    const round = { ...allowance, ...this.news, leader: this.leader, starts };
    this.news = { refuted: [], counterexamples: [] };
    const reports = await workers.run(round, Math.max(budget.end, allowance.deadline));
    for (const { tested } of reports) budget.tested += tested;
    this.add(reports.flatMap((report) => report.variants));
    return reports.every((report) => report.isStuck);
  }

  private async attack(leader: Variant, cases: Cases): Promise<Failure | undefined> {
    const { verifier, context } = this.parts;
    const started = Date.now();
    this.lastAttacked = leader;
    const failure = await verifier.attack(leader, cases);
    this.doesLeaderDiffer ||=
      (await findDifferences(context, leader, cases.doubtful, 0)).length > 0;
    // The workers had their share of the cores meanwhile.
    this.attackMs += (Date.now() - started) / 2;
    return failure;
  }

  private async isConfirmed(form: Variant): Promise<boolean> {
    const { failure, discrepancy } = await this.parts.verifier.confirm(form);
    this.refusal ??= discrepancy && { code: form.script, discrepancy };
    return failure === undefined;
  }

  private refute(variant: Variant, cases: readonly Case[]): void {
    const { counterexamples } = this.parts.verifier;
    this.variants = this.variants.filter((each) => each.script !== variant.script);
    this.news.refuted.push(variant);
    this.news.counterexamples.push(...cases.filter((each) => !counterexamples.has(each)));
    for (const each of cases) counterexamples.add(each);
  }

  /** The variant packed, if that is shorter, and then as it is. */
  private formsOf(variant: Variant): Variant[] {
    const { unit } = this.parts;
    const sizeOf = ({ script }: { script: string }): number => OBJECTIVES[unit].size(script);
    const isWorthPacking = sizeOf(variant) >= LEAST_PACKED[unit] && sizeOf(variant) <= MOST_PACKED;
    const forms = isWorthPacking ? packedForms(variant, unit === 'chars') : [];
    const [packed] = sortedBy(forms, sizeOf);
    const saved = packed ? sizeOf(variant) - sizeOf(packed) : 0;
    if (!packed || saved <= 0) return [variant];
    const { script, convention } = packed;
    return [{ script, convention, steps: withStep(variant.steps, 'pack', saved) }, variant];
  }
}
