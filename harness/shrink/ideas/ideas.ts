import { inContext } from '../../judge/context.ts';
import type { Case } from '../../workspace/challenge.ts';
import { type Script, scriptOf } from '../instrument/script.ts';
import { tracesOf } from '../instrument/trace.ts';
import { sortedBy } from '../search/random.ts';
import { UNITS_A_MS } from '../synthesis/effort.ts';
import { isSame } from '../synthesis/kinds.ts';
import type { Problem } from '../synthesis/problem.ts';
import type { Variant } from '../workers/messages.ts';
import { crossovers } from './crossover.ts';
import { Offers } from './offers.ts';
import { affinityOf, basesFor, type Recursion, recursionsOver, stepRows } from './recursions.ts';
import type { IdeaSetup } from './setup.ts';
import {
  overlap,
  pieceTasks,
  plainAnswer,
  type Replacement,
  type Row,
  replacementFor,
  rivalProblem,
  TABLE_WORTH,
  type Traced,
  takesWholeAnswer,
  wholeAnswer,
  wholeProblem,
  withAndWithoutCopies,
  withReplacements,
} from './tasks.ts';

/** Shares of the synthesis budget. The whole answer is tried in steps, to learn from wrong ones. */
const SHARES = {
  whole: [0.09, 0.31],
  source: 0.15,
  recursions: [0.12, 0.06],
  leader: 0.09,
  retry: 0.15,
};
/** What no recursion used goes to the whole answer, down to this. */
const KEPT_FOR_LEADERS = 0.22;
const RECURSION_CASES = 160;
const LEAST_AFFINITY = 0.6;
/** About what a recursion costs around its step. */
const RECURSION_BYTES = 20;
/** The share of the time for one tracing. */
const TRACE_SHARE = 0.03;
const MOST_CASES = 1500;
const TRACED_CASES = 120;
const ANSWERS_A_PROBLEM = 3;
const CASES_FOR_A_PIECE = 500;

/** Finds other forms of the solution for the search to start from. Each has passed some cases only. */
export class Ideas {
  private readonly setup: IdeaSetup;
  private readonly offers: Offers;
  /** How often each piece has been studied, by its text. */
  private readonly tries = new Map<string, number>();
  /** The last form that had no piece worth another look. */
  private exhausted: string | undefined;
  private hasStarted = false;
  private cases: readonly Case[];
  private shareLeft = 1;

  constructor(setup: IdeaSetup) {
    this.setup = setup;
    this.offers = new Offers(setup);
    this.cases = setup.cases;
  }

  /** The forms that have been found since the last call. */
  take(): Variant[] {
    return this.offers.ready.splice(0);
  }

  get hasAny(): boolean {
    return this.offers.ready.length > 0;
  }

  /** Takes more cases to check its answers on. */
  learn(cases: readonly Case[]): void {
    this.cases = [...new Set([...this.cases, ...cases])].slice(0, MOST_CASES);
  }

  /** Learns from a case that refuted the leader, and mends the leader if it was an idea. */
  async learnFrom(refuted: Variant, counterexample: Case): Promise<void> {
    this.offers.counterexamples.add(counterexample);
    if (refuted.steps.some(({ rule }) => rule === 'synthesize'))
      await this.offers.offerRepaired(refuted, this.cases);
  }

  close(): Promise<void> {
    return this.setup.thread.close();
  }

  hasWork(leader: Variant): boolean {
    const { original, thread } = this.setup;
    // `accept` would take a constant for a die.
    if (original.isRandom || thread.isClosed || this.shareLeft < SHARES.leader / 2) return false;
    return !this.hasStarted || leader.script !== this.exhausted;
  }

  /** The first call studies the challenge and the source, and each later one the best form so far. */
  async explore(leader: () => Variant): Promise<void> {
    const { others, source, budget } = this.setup;
    const [quick = 0, thorough = 0] = SHARES.whole;
    if (this.hasStarted) return this.studyPieces(leader(), SHARES.leader);
    this.hasStarted = true;
    for (const other of others) {
      if (await this.offers.passes(other, this.cases)) this.offers.ready.push(other);
    }
    await this.studyWhole(leader(), quick);
    await this.studyPieces(source, SHARES.source + (this.hasWholeAnswer ? 0 : thorough));
    await this.studyRecursions(leader);
    // In a repeatable run the search has not begun.
    if (!budget.isRepeatable) await this.studyPieces(leader(), SHARES.leader);
    const { size } = this.offers.counterexamples;
    await this.studyWhole(
      leader(),
      thorough + Math.max(0, this.shareLeft - thorough - KEPT_FOR_LEADERS),
    );
    // An answer that only a rare case refutes has kept out the longer ones, and a right one may be near.
    if (this.offers.counterexamples.size > size) await this.studyWhole(leader(), SHARES.retry);
  }

  /** Takes a share of the budget. */
  private unitsFor(share: number): number {
    const units = this.setup.budget.synthesisUnits(share, this.shareLeft, UNITS_A_MS);
    this.shareLeft -= share;
    return units;
  }

  private solve(problem: Problem, units: number): Promise<string[]> {
    const { thread, budget } = this.setup;
    return thread.solve({ problem, units, isTimed: !budget.isRepeatable });
  }

  private get hasWholeAnswer(): boolean {
    const { isPinned, source, context, cases } = this.setup;
    // Only the source knows what stands for an input that is left out.
    const { length } = context.judge.challenge.inputNames;
    const isComplete = cases.every(({ input }) => input.length === length);
    return !isPinned && isComplete && takesWholeAnswer(source.convention);
  }

  private async studyWhole(leader: Variant, share: number): Promise<void> {
    const { context, source, sizeOf } = this.setup;
    const { judge } = context;
    const cases = [...judge.challenge.cases, ...this.cases];
    const problem =
      this.hasWholeAnswer &&
      wholeProblem(
        judge,
        source,
        [...this.offers.counterexamples, ...cases],
        sizeOf(leader.script),
      );
    if (!problem) return;
    const codes = await this.solve(problem, this.unitsFor(share));
    for (const code of codes.slice(0, ANSWERS_A_PROBLEM).flatMap(withAndWithoutCopies)) {
      const answer = wholeAnswer(judge, source, code);
      if (await this.offers.passes(answer, this.cases)) this.offers.offer(answer, [], 'synthesize');
      else if (code === codes[0]) await this.offers.offerRepaired(answer, this.cases);
    }
  }

  /** Looks for the step of each recursion whose smaller answers show in the outputs. */
  private async studyRecursions(leader: () => Variant): Promise<void> {
    const { context, thread, source, sizeOf } = this.setup;
    const { judge } = context;
    const cases = this.cases.filter(({ outputs }) => outputs.length > 0).slice(0, RECURSION_CASES);
    const bases = basesFor(cases[0]?.outputs[0]);
    const isPlain = source.convention.output === 'return' && !judge.sequence;
    if (!this.hasWholeAnswer || !isPlain || bases.length === 0) return;
    const studies: { recursion: Recursion; rows: Row[]; affinity: number }[] = [];
    for (const recursion of recursionsOver(cases.map(({ input }) => input))) {
      if (thread.isClosed) return;
      const rows = await inContext(context, (own) => stepRows(own, source, recursion, cases));
      const affinity = affinityOf(rows);
      if (affinity >= LEAST_AFFINITY) studies.push({ recursion, rows, affinity });
    }
    const ranked = sortedBy(studies, ({ affinity }) => -affinity);
    for (const [rank, share] of SHARES.recursions.entries()) {
      const { recursion, rows = [] } = ranked[rank] ?? {};
      const problem = rivalProblem(rows, source, sizeOf(leader().script) - RECURSION_BYTES);
      if (!recursion || !problem) return;
      const [step] = await this.solve(problem, this.unitsFor(share));
      for (const script of step ? bases.flatMap((base) => recursion.spell(step, base)) : []) {
        const answer = plainAnswer(judge, source, script);
        if (await this.offers.passes(answer, this.cases.slice(0, CASES_FOR_A_PIECE)))
          this.offers.offer(answer, [], 'synthesize');
      }
    }
  }

  private async trace(variant: Variant): Promise<Traced | undefined> {
    const { context, thread, cases, budget } = this.setup;
    const script = thread.isClosed ? undefined : scriptOf(variant);
    const some = [
      ...context.judge.challenge.cases.slice(0, TRACED_CASES / 4),
      ...[...this.offers.counterexamples].slice(-TRACED_CASES / 4),
      ...cases,
    ];
    const msLeft = budget.timer(TRACE_SHARE);
    if (!script) return undefined;
    const traces = await inContext(context, (own) =>
      tracesOf(own, script, some.slice(0, TRACED_CASES), msLeft),
    );
    const answers = traces.filter(({ rows }) =>
      rows.every((row) => isSame(row.output, some[row.case]?.outputs[0])),
    );
    return { script, traces, answers, steps: variant.steps };
  }

  private async studyPieces(variant: Variant, share: number): Promise<void> {
    const { others } = this.setup;
    const host = await this.trace(variant);
    const units = this.unitsFor(share);
    this.exhausted = variant.script;
    if (!host) return;
    for (const other of others) {
      const donor = await this.trace(other);
      if (donor) await this.offerReplaced(host, crossovers(host, donor), 'cross');
      if (donor) await this.offerReplaced(donor, crossovers(donor, host), 'cross');
    }
    const tasks = pieceTasks(host, this.hasWholeAnswer, this.tries, units);
    if (tasks.length > 0) this.exhausted = undefined;
    const replacements: Replacement[] = [];
    for (const { trace, problem, claim } of tasks) {
      const codes = await this.solve(problem, units * claim);
      const forms = codes.slice(0, ANSWERS_A_PROBLEM).flatMap(withAndWithoutCopies);
      replacements.push(...forms.map((form) => replacementFor(trace, form)));
    }
    await this.offerReplaced(host, replacements, 'synthesize-part');
    // Longer parts pay if a table goes, and whether it does is for the search to find.
    if (replacements.some(({ piece }) => piece.tableShare > 0))
      await this.offerReplaced(host, replacements, 'synthesize-part', TABLE_WORTH);
  }

  /** Offers one form with all the replacements that hold together, since each start costs a descent. */
  private async offerReplaced(
    host: Traced,
    replacements: Replacement[],
    rule: string,
    tableWorth = 0,
  ): Promise<void> {
    const { sizeOf } = this.setup;
    const made: Replacement[] = [];
    const withAlso = (one: Replacement): Script | undefined =>
      scriptOf(withReplacements(host.script, [...made, one]));
    const creditOf = ({ piece }: Replacement): number => tableWorth * piece.tableShare;
    const sizeWith = (one: Replacement): number =>
      sizeOf((withAlso(one) ?? host.script).script) - creditOf(one);
    let best = host.script;
    for (const each of sortedBy(replacements, sizeWith)) {
      const changed = made.some(({ piece }) => overlap(piece, each.piece))
        ? undefined
        : withAlso(each);
      if (!changed || sizeOf(changed.script) - creditOf(each) >= sizeOf(best.script)) continue;
      if (!(await this.offers.passes(changed, this.cases.slice(0, CASES_FOR_A_PIECE)))) continue;
      made.push(each);
      best = changed;
    }
    if (made.length > 0)
      this.offers.offer(best, this.offers.stepsTo(host.script.script, host.steps, 'minify'), rule);
  }
}
