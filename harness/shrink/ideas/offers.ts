import { inContext } from '../../judge/context.ts';
import { type Trial, tryCases } from '../../judge/trial.ts';
import type { Runnable } from '../../languages/convention.ts';
import { runtimeOf } from '../../languages/javascript/runtime.ts';
import type { Case } from '../../workspace/challenge.ts';
import { scriptOf } from '../instrument/script.ts';
import { withStep } from '../search/state.ts';
import type { Variant } from '../workers/messages.ts';
import { repairsOf } from './repairs.ts';
import type { IdeaSetup } from './setup.ts';

const FIRST_CASES = 60;
const COUNTEREXAMPLES_A_FAILURE = 5;
const MOST_REPAIRS = { tried: 50, checked: 3, cases: 6 };
const REPAIR_SHARE = 0.04;
const CHECK_TIMEOUT_MS = 200;

/** Tests ideas on the cases at hand, and holds those that are ready for the search. */
export class Offers {
  readonly ready: Variant[] = [];
  private readonly offered = new Set<string>();
  /** Cases that a synthesized answer failed. */
  readonly counterexamples = new Set<Case>();
  private readonly setup: IdeaSetup;

  constructor(setup: IdeaSetup) {
    this.setup = setup;
  }

  /** It must also keep the runtime and the way of ending, since it may win without the workers. */
  async passes(runnable: Runnable, generated: readonly Case[]): Promise<boolean> {
    const { context, thread, original } = this.setup;
    if (thread.isClosed) return false;
    const cases = [...context.judge.challenge.cases, ...generated];
    // Most wrong answers show it soon.
    const first = await this.run(runnable, cases.slice(0, FIRST_CASES));
    const isSettled = first.failures.length > 0 || cases.length <= FIRST_CASES;
    const { failures, used, ending } = isSettled ? first : await this.run(runnable, cases);
    for (const failure of failures.slice(0, COUNTEREXAMPLES_A_FAILURE))
      this.counterexamples.add(failure.case);
    const crashes = ending !== undefined && 'thrown' in ending;
    return (
      failures.length === 0 &&
      runtimeOf(used) === original.runtime &&
      (original.crashes || !crashes)
    );
  }

  /** Offers the shortest repair that passes, of a form that the latest counterexamples refute. */
  async offerRepaired(form: Runnable, generated: readonly Case[]): Promise<void> {
    const { context, thread, budget } = this.setup;
    const missed = [...this.counterexamples].slice(-MOST_REPAIRS.cases).reverse();
    const first = [...missed, ...context.judge.challenge.cases.slice(0, MOST_REPAIRS.cases)];
    const wanted = missed.flatMap(({ outputs }) => outputs.slice(0, 1));
    const msLeft = budget.timer(REPAIR_SHARE);
    let checks = MOST_REPAIRS.checked;
    for (const repair of repairsOf(form, wanted).slice(0, MOST_REPAIRS.tried)) {
      if (thread.isClosed || checks === 0 || msLeft() <= 0) return;
      if ((await this.run(repair, first)).failures.length > 0) continue;
      checks--;
      if (await this.passes(repair, [...this.counterexamples, ...generated]))
        return this.offer(repair, [], 'synthesize');
    }
  }

  private run(runnable: Runnable, cases: Case[]): Promise<Trial> {
    const limits = { timeoutMs: CHECK_TIMEOUT_MS };
    return inContext(this.setup.context, (own) => tryCases(own, runnable, cases, limits));
  }

  /** The steps, and one more for whatever else the script saves. */
  stepsTo(script: string, steps: Variant['steps'], rule: string): Variant['steps'] {
    const { before, sizeOf } = this.setup;
    const saved = steps.reduce((left, step) => left - step.saved, before - sizeOf(script));
    return saved > 0 ? withStep(steps, rule, saved) : steps;
  }

  offer(runnable: Runnable, steps: Variant['steps'], rule: string): void {
    const { script, convention } = scriptOf(runnable) ?? runnable;
    if (this.offered.has(script)) return;
    this.offered.add(script);
    this.ready.push({ script, convention, steps: this.stepsTo(script, steps, rule) });
  }
}
