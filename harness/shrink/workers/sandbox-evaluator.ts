import type { JudgeContext } from '../../judge/context.ts';
import { refusalOf, tryExamples } from '../../judge/examples.ts';
import type { Convention } from '../../languages/convention.ts';
import { callerSource, fixedPlatform } from '../../languages/javascript/job.ts';
import { runtimeOf } from '../../languages/javascript/runtime.ts';
import type {
  ScreenPlan,
  ScreenScript,
} from '../../languages/javascript/sandbox/screen-protocol.ts';
import type { Case } from '../../workspace/challenge.ts';
import { type Candidate, conventionKey } from '../rewrite/candidate.ts';
import type { Evaluator, Screenable } from '../search/evaluator.ts';
import { sortedBy } from '../search/random.ts';
import { metered } from '../syntax/meter.ts';
import type { Node } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import { unsetVariables } from '../syntax/unset.ts';
import { CaseTable } from './case-table.ts';
import type { Original } from './messages.ts';
import { judgesCode, type ScreenResult } from './screen.ts';

const SCREEN_EXAMPLES = 4;
const SCREEN_GENERATED = 6;
const RANDOM_RUNS = 100;
const RUN_ALONE = 2;
const CHEAPEST_ATTACKS = 80;
const ATTACKS_ALONE = 40;
/** A candidate that the meter cannot stop gets this long, beyond what the original takes. */
const TIMEOUT_MS = { hasty: 8, patient: 200 };
/** What one attack would take of the original: in time, or in the table's cost. */
const ATTACK_MS = 20;
const ATTACK_COST = 40_000;
/** A check runs on one in this many of the attack's cases, and the next check on others. */
const CHECK_STRIDE = 4;
const LEAST_STRAIN = 0.02;
const MOST_STRAINS = 50_000;

/** Answers the search's questions by running candidates in the sandbox. */
export class SandboxEvaluator implements Evaluator {
  private readonly table: CaseTable;
  private readonly context: JudgeContext;
  private readonly original: Original;
  private readonly isRepeatable: boolean;
  private readonly callers = new Map<string, string>();
  private readonly survivors = new WeakMap<Node, Convention>();
  /** The screen's cases, with how many candidates each has rejected lately. */
  private readonly rejections = new Map<number, number>();
  /** By code that passed the screen: the largest share of a case's steps that it took. */
  private readonly strains = new Map<string, number>();
  private readonly unset = new WeakMap<Node, string[]>();
  private readonly alone: number[] = [];
  private pool: number[] = [];
  private reference: ScreenScript = { code: '' };
  /** Starts that were admitted though they are slower than the original. */
  private readonly slowStarts: ScreenScript[] = [];
  private isMetered = true;
  private checks = 0;

  constructor(context: JudgeContext, original: Original, isRepeatable: boolean) {
    this.table = new CaseTable(context, original);
    this.context = context;
    this.original = original;
    this.isRepeatable = isRepeatable;
  }

  /** Sets up the cases, by a candidate that is right. False if it does not run here as it does alone. */
  async prepare(right: Candidate, generated: Case[]): Promise<boolean> {
    if (this.isRefused(right)) return false;
    const examples = this.context.judge.challenge.cases.filter((each) => this.table.canRun(each));
    // One input gives many outputs when they are random.
    const missing = this.original.isRandom ? Math.max(0, RANDOM_RUNS - generated.length) : 0;
    const repeats = Array.from(
      { length: missing },
      (_, run) => examples[run % examples.length] as Case,
    );
    // Code that reads its own text cannot be metered.
    for (const isMetered of judgesCode(this.context) ? [false] : [true, false]) {
      this.isMetered = isMetered;
      this.reference = this.scriptOf(right);
      const ids = await this.add([...examples, ...generated, ...repeats]);
      if (!ids) continue;
      const others = this.byCost(ids.slice(examples.length));
      // Cheap cases, but not only the trivial ones.
      const spaced = Array.from(
        { length: SCREEN_GENERATED },
        (_, index) => others[Math.floor((others.length * index) / (2 * SCREEN_GENERATED))],
      );
      const screen = [
        ...this.byCost(ids.slice(0, examples.length)).slice(0, SCREEN_EXAMPLES),
        ...spaced.filter((id) => id !== undefined),
      ];
      for (const id of screen) this.rejections.set(id, 0);
      this.alone.push(
        ...this.byCost(screen).slice(0, this.table.loadSteps < ATTACK_COST ? RUN_ALONE : 0),
      );
      // The cheapest cases are the empty and the zero, which break most.
      this.pool = ids.slice(0, examples.length);
      this.enlargePool([...others.slice(0, CHEAPEST_ATTACKS), ...ids]);
      return true;
    }
    return false;
  }

  /** Adds counterexamples that were found elsewhere to the screen. */
  async learn(cases: Case[]): Promise<void> {
    await this.table.reach(cases);
    for (const id of (await this.add(cases)) ?? []) this.watch(id, true);
  }

  /** Adds cases to the attack, as many as it can afford. */
  async extend(cases: Case[]): Promise<void> {
    const count = (this.affordable() * this.pool.length) / this.table.costOf(this.pool);
    this.enlargePool((await this.add(cases.slice(0, count))) ?? []);
  }

  /** Makes room for a start that is right but takes more steps than the original's limits allow. */
  async admit(start: Candidate): Promise<void> {
    if (start.convention.sequence !== this.original.convention.sequence) return;
    const script = this.scriptOf(start);
    const isRight = await this.table.admit([...this.rejections.keys()], script);
    if (isRight && (await this.table.admit(this.pool, script))) this.slowStarts.push(script);
  }

  async screen(candidates: readonly Screenable[]): Promise<boolean[]> {
    const together = sortedBy(
      [...this.rejections.keys()],
      (id) => -((this.rejections.get(id) ?? 0) + 1) / (this.table.costOf([id]) + 200),
    );
    const plan = this.planFor(together, this.alone, this.isRepeatable);
    const allowed = candidates.filter(
      (each) => !this.isRefused(each) && !this.unsetsVariable(each),
    );
    const passed = new Set<Candidate>();
    for (const way of new Set(allowed.map(({ convention }) => convention.sequence))) {
      const batch = allowed.filter(({ convention }) => convention.sequence === way);
      for (const [index, result] of (await this.run(batch, plan, true)).entries()) {
        const { failedAt } = result;
        if (failedAt !== undefined)
          this.rejections.set(failedAt, (this.rejections.get(failedAt) ?? 0) + 1);
        if (!this.isPass(result)) continue;
        const candidate = batch[index] as Candidate;
        passed.add(candidate);
        if (this.strains.size > MOST_STRAINS) this.strains.clear();
        this.strains.set(print(candidate.tree), result.strain ?? 1);
      }
    }
    return candidates.map((each) => passed.has(each));
  }

  async check(candidate: Candidate): Promise<boolean> {
    const turn = this.checks++ % CHECK_STRIDE;
    const some = this.pool.filter((_, index) => index === 0 || index % CHECK_STRIDE === turn);
    const [result] = await this.run([candidate], this.planFor(some, []));
    if (result?.failedAt !== undefined) await this.watchCause(candidate, result.failedAt, some);
    return this.isPass(result);
  }

  async attack(candidate: Candidate): Promise<boolean> {
    const together = [...this.rejections.keys(), ...this.pool];
    const alone = this.pool
      .filter((_, index) => index < ATTACKS_ALONE || index % 16 === 0)
      .slice(0, Math.max(RUN_ALONE, ATTACK_COST / (this.table.loadSteps + 1)));
    const [result] = await this.run([candidate], {
      ...this.planFor(together, alone),
      careful: true,
    });
    if (result?.failedAt !== undefined) await this.watchCause(candidate, result.failedAt, together);
    if (!result?.reading || !this.isPass(result)) return false;
    const { textForm, separator, decision } = result.reading;
    const convention = { ...candidate.convention, textForm, separator, decision };
    const trial = await tryExamples(this.context, { script: print(candidate.tree), convention });
    if (trial.verdict !== 'pass' || runtimeOf(trial.used) !== this.original.runtime) return false;
    this.survivors.set(candidate.tree, convention);
    return true;
  }

  close(): Promise<void> {
    return this.table.close();
  }

  /** How a candidate that survived an attack is run. */
  conventionOf(tree: Node): Convention | undefined {
    return this.survivors.get(tree);
  }

  private async add(cases: Case[]): Promise<number[] | undefined> {
    const ids = await this.table.add(
      cases.filter((each) => this.table.canRun(each)),
      this.reference,
    );
    if (ids) for (const script of this.slowStarts) await this.table.admit(ids, script);
    return ids;
  }

  private byCost(ids: number[]): number[] {
    return sortedBy(ids, (id) => this.table.costOf([id]));
  }

  private affordable(): number {
    // One slow measurement must not leave the attack without cases.
    return Math.max(ATTACK_COST, this.isRepeatable ? 0 : ATTACK_MS / this.table.msPerCost);
  }

  private enlargePool(ids: number[]): void {
    let left = this.affordable();
    const more = [...new Set(ids)].filter((id) => {
      left -= this.table.costOf([id]);
      return left > 0;
    });
    this.pool = this.byCost([...new Set([...this.pool, ...more])]);
  }

  /** Puts in the screen what it takes to show a failure that an attack found. */
  private async watchCause(
    candidate: Candidate,
    failedAt: number,
    together: number[],
  ): Promise<void> {
    const passes = async (ids: number[]): Promise<boolean> =>
      this.isPass((await this.run([candidate], this.planFor(ids, [])))[0]);
    const isFirstCallWrong = !(await passes([failedAt]));
    this.watch(failedAt, isFirstCallWrong && (await passes([...this.rejections.keys(), failedAt])));
    // What the call before it left behind may be the cause.
    if (!isFirstCallWrong)
      this.watch(together[together.lastIndexOf(failedAt) - 1] ?? failedAt, false);
  }

  private watch(id: number, isAlone: boolean): void {
    if (!this.rejections.has(id)) this.rejections.set(id, 0);
    if (isAlone && !this.alone.includes(id)) this.alone.push(id);
  }

  private isRefused({ tree, convention }: Candidate): boolean {
    const { judge } = this.context;
    return (
      judge.challenge.rules.acceptSource !== undefined &&
      refusalOf(judge, { script: print(tree), convention }) !== undefined
    );
  }

  private isPass(result: ScreenResult | undefined): boolean {
    const { convention, runtime } = this.original;
    const fixed = fixedPlatform(this.context.judge.challenge, convention);
    return result?.reading !== undefined && (fixed ?? runtimeOf(result.used ?? [])) === runtime;
  }

  /** The candidates all answer a sequence in the same way. */
  private run(
    candidates: readonly Screenable[],
    plan: ScreenPlan,
    isPaced = false,
  ): Promise<ScreenResult[]> {
    const { convention } = candidates[0] ?? this.original;
    return this.table.run(
      candidates.map((each) => ({
        ...this.scriptOf(each),
        allowance: isPaced ? this.allowanceOf(each) : 1,
      })),
      plan,
      convention,
    );
  }

  /** A fifth of all moves do, and telling so is far cheaper than running them. */
  private unsetsVariable({ tree, pace }: Screenable): boolean {
    if (!pace) return false;
    const known = this.unset.get(pace.origin) ?? unsetVariables(pace.origin);
    this.unset.set(pace.origin, known);
    return unsetVariables(tree).some((name) => !known.includes(name));
  }

  private allowanceOf({ pace }: Screenable): number {
    if (!pace) return 1;
    const strain = this.strains.get(print(pace.origin)) ?? 1;
    return Math.min(1, pace.slowdown * Math.max(LEAST_STRAIN, strain));
  }

  private planFor(together: number[], alone: number[], isPatient = true): ScreenPlan {
    const { msPerCost, loadSteps } = this.table;
    const cost = this.table.costOf([...together, ...alone]) + loadSteps * (1 + alone.length);
    const expectedMs = msPerCost * cost;
    return {
      together,
      alone,
      unknowns: 'first',
      timeoutMs: (isPatient ? TIMEOUT_MS.patient : TIMEOUT_MS.hasty) + 4 * expectedMs,
    };
  }

  private scriptOf({ tree, convention }: Candidate): ScreenScript {
    const code = print(this.isMetered ? metered(tree) : tree);
    if (convention.entry.kind === 'program') return { code };
    const key = conventionKey(convention);
    const caller = this.callers.get(key) ?? callerSource(this.context.judge.challenge, convention);
    this.callers.set(key, caller);
    return { code, caller };
  }
}
