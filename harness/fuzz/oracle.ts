import type { JudgeContext } from '../judge/context.ts';
import { runCases } from '../judge/run-cases.ts';
import type { Runnable } from '../languages/convention.ts';
import type { Fault, Outcome } from '../languages/outcome.ts';
import { toSource, type Value } from '../values/value.ts';
import type { Case, LoadedChallenge } from '../workspace/challenge.ts';
import { rulesError } from '../workspace/load-challenge.ts';

/** On an inferred input, which may be outside the challenge, the reference gets this long. */
const INFERRED_TIMEOUT_MS = 100;
/** After this many of those have run away, no more inputs are tried. */
const MAX_RUNAWAYS = 100;
const NO_RESULT: Fault = { kind: 'error', message: 'it gives undefined, which no example does' };

export interface Tolerance {
  /** An input that the reference does not answer is dropped, and is no error. */
  mayFail?: boolean;
  mostRunaways?: number;
}

/** Turns generated inputs into cases, with the reference's outputs when there is a reference. */
export class Oracle {
  private readonly reference: Runnable | undefined;
  private readonly inferred: boolean;
  private readonly mayFail: boolean;
  private readonly mostRunaways: number;
  private runaways = 0;

  constructor(
    reference: Runnable | undefined,
    inferred: boolean,
    { mayFail = inferred, mostRunaways = MAX_RUNAWAYS }: Tolerance = {},
  ) {
    this.mostRunaways = mostRunaways;
    this.mayFail = mayFail;
    this.reference = reference;
    this.inferred = inferred;
  }

  get hasGivenUp(): boolean {
    return this.runaways >= this.mostRunaways;
  }

  /** A case for each input, or nothing for one that is dropped. */
  async casesFor(context: JudgeContext, inputs: Value[][]): Promise<(Case | undefined)[]> {
    const cases = inputs.map((input): Case => ({ name: 'generated', input, outputs: [] }));
    const { sequence } = context.judge;
    if (!sequence) return this.answered(context, cases);
    // A sequence has no term before its first.
    const terms = cases.filter((each) => sequence.positionOf(each) >= 0);
    const answered = new Set(await this.answered(context, terms));
    return cases.map((each) => (answered.has(each) ? each : undefined));
  }

  private async answered(context: JudgeContext, cases: Case[]): Promise<(Case | undefined)[]> {
    const { reference } = this;
    if (!reference) return cases;
    const { runners, judge } = context;
    const { convention } = reference;
    const limit = runners.limits.timeoutMs;
    const timeoutMs = this.inferred ? Math.min(INFERRED_TIMEOUT_MS, limit) : limit;
    const made: (Case | undefined)[] = [];
    const mayBeUndefined = judge.exampleOutputs.includes(undefined);
    const take = (outcome: Outcome | undefined, next: Case): void => {
      let fault = outcome && !judge.hasAnswer(outcome, convention) ? outcome.fault : undefined;
      if (outcome && !fault) {
        next.outputs = [judge.plainOutput(outcome, next, convention)];
        if (next.outputs[0] === undefined && !mayBeUndefined) fault = NO_RESULT;
      }
      if (fault) this.drop(judge.challenge, next, fault);
      made.push(outcome && !fault ? next : undefined);
    };
    // A runaway ends a run, so go on from the input after it.
    while (made.length < cases.length && !this.hasGivenUp) {
      await runCases(context, reference, cases.slice(made.length), { timeoutMs }, take);
    }
    return made;
  }

  private drop(challenge: LoadedChallenge, { input }: Case, fault: Fault): void {
    if (fault.kind !== 'error') this.runaways++;
    if (this.mayFail) return;
    throw rulesError(
      challenge,
      'reference',
      `the reference fails on the generated input ${toSource(input).slice(0, 200)}: ${fault.message}`,
      'Mend the reference, or make generate give only valid inputs.',
    );
  }
}
