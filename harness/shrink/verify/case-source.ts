import { setImmediate as breathe } from 'node:timers/promises';
import { InputSource } from '../../fuzz/input-source.ts';
import { Oracle } from '../../fuzz/oracle.ts';
import type { JudgeContext } from '../../judge/context.ts';
import { tryCases } from '../../judge/trial.ts';
import type { Runnable } from '../../languages/convention.ts';
import { toSource, type Value } from '../../values/value.ts';
import type { Case } from '../../workspace/challenge.ts';
import { dictionaryOf } from '../probes/dictionary.ts';
import { lacksAnswer } from '../probes/oddities.ts';
import { makeProbes } from '../probes/probes.ts';
import { Random } from '../search/random.ts';
import { boundaryInputs, vouchesFor } from './boundary-inputs.ts';
import { listsInputs, lookalikeOf } from './lookalikes.ts';

export const MOST_HELD_OUT = 10_000;
const FIRST_DRAW = 10;
const LARGEST_DRAW = 2000;
/** After this many inputs in a row that were seen before, the generator has no others. */
const DRY_DRAWS = { least: 2000, perCase: 8 };
/** With fewer new inputs than this in a draw, the generator has shown most of what it has. */
const EXHAUSTED_SHARE = 0.2;
/** How many generated inputs show the probes what is usual. */
const VALID_SAMPLES = 150;
/** Fewer inputs are taken for a whole domain, and not for a sample of one. */
const LOOKALIKES = { fromCases: 100, attempts: 8000, batch: 500, runaways: 2 };

/** A probe that the generator did not vouch for, with the original's output. */
export interface DoubtfulCase extends Case {
  /** The branches that no valid input reached. */
  branches: string[];
}

export interface Cases {
  /** The probes that count. They are among `steering` too. */
  probes: Case[];
  steering: Case[];
  heldOut: Case[];
  /** There are so few inputs that all of them both steer and verify. */
  isSmallDomain: boolean;
  doubtful: DoubtfulCase[];
  /** Crossed from a small domain's inputs, and perhaps invalid. */
  lookalikes: Case[];
}

/** Makes distinct cases: some to steer the search, and some that it never sees. */
export class CaseSource {
  private readonly cases: Case[] = [];
  private readonly seen = new Set<string>();
  private readonly context: JudgeContext;
  private readonly source: InputSource;
  private readonly oracle: Oracle;
  private readonly original: Runnable;
  private probes: Case[] = [];
  private doubtful: DoubtfulCase[] = [];
  private readonly lookalikes: Case[] = [];
  private draws = 0;
  private drawn = 0;
  private drawnAtLastNew = 0;
  private msPerInput = 0;
  private newShare = 0;
  /** The cases before this index have been given to the search. */
  private handedOut = 0;

  /** Without a reference, `accept` alone judges. */
  constructor(context: JudgeContext, original: Runnable, reference: Runnable | undefined) {
    this.context = context;
    this.original = original;
    this.source = new InputSource(context.judge.challenge);
    this.oracle = new Oracle(reference, this.source.inferred);
  }

  private get hasInput(): boolean {
    return this.context.judge.challenge.inputNames.length > 0;
  }

  private get isSmallDomain(): boolean {
    return this.cases.length <= MOST_HELD_OUT && this.newShare < EXHAUSTED_SHARE;
  }

  /** Draws inputs until there are enough cases, no new ones come, or time is up. */
  async gather(wanted: number, mostDrawn: number, msLeft: () => number): Promise<void> {
    if (!this.hasInput) return;
    const isDry = (): boolean =>
      this.drawn - this.drawnAtLastNew > DRY_DRAWS.least + DRY_DRAWS.perCase * this.cases.length;
    do {
      const count = this.nextCount(msLeft);
      const started = performance.now();
      const { size } = this.seen;
      await this.take(this.source.sample(this.context.seed + 7919 * ++this.draws, count));
      this.msPerInput = (performance.now() - started) / count;
      this.drawn += count;
      this.newShare = (this.seen.size - size) / count;
      if (this.newShare > 0) this.drawnAtLastNew = this.drawn;
      await breathe();
    } while (
      this.cases.length < wanted &&
      this.drawn < mostDrawn &&
      !isDry() &&
      msLeft() > 0 &&
      !this.oracle.hasGivenUp
    );
  }

  /** Adds inputs that sampling seldom gives, as many as there is time for. */
  async addBoundaries(attempts: number, msLeft: () => number): Promise<void> {
    if (!this.hasInput || msLeft() <= 0) return;
    const { source, context } = this;
    const samples = this.cases.map(({ input }) => input);
    const dictionary = dictionaryOf(this.original.script);
    const inputs = source.guarded((onProgress) =>
      boundaryInputs(
        source.arbitrary,
        samples,
        dictionary,
        context.seed + attempts,
        attempts,
        onProgress,
      ),
    );
    while (inputs.length > 0 && msLeft() > 0)
      await this.take(inputs.splice(0, this.nextCount(msLeft)));
  }

  /** Adds inputs made from the original's code. With a generator, only those that it vouches for count. */
  async addProbes(msLeft: () => number): Promise<void> {
    if (!this.hasInput) return;
    const { source, context, original } = this;
    const samples = source.inferred ? [] : this.cases.slice(0, VALID_SAMPLES);
    const valid = [...context.judge.challenge.cases, ...samples].map(({ input }) => input);
    const probes = await makeProbes(context, original, valid, msLeft);
    const counts = ({ input }: { input: Value[] }): boolean =>
      source.inferred || vouchesFor(source.arbitrary, input);
    const counted = new Set(source.guarded(() => probes.filter(counts)));
    this.probes = await this.take([...counted].map(({ input }) => input));
    const others = probes.filter((probe) => !counted.has(probe));
    const made = await new Oracle(original, true).casesFor(
      context,
      others.map(({ input }) => input),
    );
    this.doubtful = await this.passedByOriginal(
      made.flatMap((each, at) => (each ? { ...each, branches: others[at]?.branches ?? [] } : [])),
    );
  }

  /** Call it last, when it is known whether the generator has run out of inputs. */
  async addLookalikes(msLeft: () => number): Promise<void> {
    const { context, cases, source } = this;
    if (source.inferred || !this.isSmallDomain || cases.length < LOOKALIKES.fromCases) return;
    const inputs = cases.map(({ input }) => input);
    if (listsInputs(this.original.script, inputs)) return;
    const random = new Random(context.seed);
    // Where a few make the original hang, many will, and each costs a timeout.
    const oracle = new Oracle(this.original, true, { mostRunaways: LOOKALIKES.runaways });
    const seen = new Set(this.seen);
    for (let tried = 0; tried < LOOKALIKES.attempts && msLeft() > 0 && !oracle.hasGivenUp; ) {
      const length = Math.min(LOOKALIKES.batch, this.nextCount(msLeft));
      tried += length;
      const fresh = Array.from({ length }, () => lookalikeOf(inputs, random)).filter(
        (input) => seen.size < seen.add(toSource(input)).size,
      );
      for (const made of await oracle.casesFor(context, fresh))
        if (made && !lacksAnswer({ value: made.outputs[0] })) this.lookalikes.push(made);
    }
  }

  /** The cases so far, for the search's own attacks. */
  handOut(): Case[] {
    this.handedOut = this.cases.length;
    return [...new Set([...this.probes, ...new Random(this.context.seed).shuffled(this.cases)])];
  }

  /** The latest cases are held out, since the likeliest inputs, which come early, steer best. */
  split(): Cases {
    const { cases, probes, lookalikes, isSmallDomain } = this;
    const doubtful = this.doubtful.filter(({ input }) => !this.seen.has(toSource(input)));
    if (isSmallDomain)
      return { probes, steering: cases, heldOut: cases, isSmallDomain, doubtful, lookalikes };
    const cut = Math.max(
      this.handedOut,
      cases.indexOf(probes.at(-1) as Case) + 1,
      cases.length - MOST_HELD_OUT,
      Math.min(MOST_HELD_OUT, Math.ceil(cases.length / 3)),
    );
    return {
      probes,
      steering: cases.slice(0, cut),
      heldOut: cases.slice(cut),
      isSmallDomain,
      doubtful,
      lookalikes,
    };
  }

  private nextCount(msLeft: () => number): number {
    const affordable = Math.floor(msLeft() / (this.msPerInput + 0.001));
    return Math.max(FIRST_DRAW, Math.min(LARGEST_DRAW, 5 * this.drawn, affordable));
  }

  /** Makes cases of the inputs that are new. */
  private async take(inputs: Value[][]): Promise<Case[]> {
    const fresh = inputs.filter((input) => this.seen.size < this.seen.add(toSource(input)).size);
    const made = (await this.oracle.casesFor(this.context, fresh)).filter(
      (each) => each !== undefined,
    );
    const kept = this.source.inferred ? await this.passedByOriginal(made) : made;
    this.cases.push(...kept);
    return kept;
  }

  /** Such an input may be outside the challenge, where `accept` refuses even the original. */
  private async passedByOriginal<Some extends Case>(cases: Some[]): Promise<Some[]> {
    if (cases.length === 0) return cases;
    const { failures } = await tryCases(this.context, this.original, cases);
    const failed = new Set(failures.map((failure) => failure.case));
    // A trial lists only so many failures, and ends at a runaway.
    return failed.size === 0
      ? cases
      : this.passedByOriginal(cases.filter((each) => !failed.has(each)));
  }
}
