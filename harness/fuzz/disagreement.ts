import { inContext, type JudgeContext, type PoolContext } from '../judge/context.ts';
import { isPassing, type JudgedSolution } from '../judge/form.ts';
import { runCases } from '../judge/run-cases.ts';
import { tryCases } from '../judge/trial.ts';
import { smallestFirst } from '../judge/weight.ts';
import type { Solution } from '../languages/solution.ts';
import { toSource, type Value } from '../values/value.ts';
import type { Case } from '../workspace/challenge.ts';
import { type FuzzSummary, sampleAt, Tally } from './batches.ts';
import { InputSource } from './input-source.ts';
import { Oracle } from './oracle.ts';
import { reduce, STEP_TIMEOUT_MS } from './reduce.ts';

/** An input on which solutions that pass the examples give different answers. */
export interface Disagreement {
  input: Value[];
  /** `error` is null for a solution that answered. */
  answers: { file: string; output: Value; error: string | null }[];
}

interface Compared {
  disagreement?: Disagreement;
  summary: FuzzSummary;
}

/** How often a disagreement may only lead to another convention. */
const MAX_ROUNDS = 5;

interface Plan extends PoolContext {
  count: number;
  onProgress?(done: number): void;
  /** Judges a solution again, on the examples and these further cases. */
  rejudge(solution: Solution, further: Case[]): Promise<JudgedSolution>;
}

/** Takes each solution in turn as the one that the others must agree with. */
class Comparison {
  readonly source: InputSource;
  private readonly solutions: JudgedSolution[];

  constructor(source: InputSource, solutions: JudgedSolution[]) {
    this.source = source;
    this.solutions = solutions;
  }

  /** The index of an input that they disagree on, and the inputs that one of them answered. */
  async run(
    context: JudgeContext,
    inputs: Value[][],
    timeoutMs?: number,
  ): Promise<{ index?: number; answered: Value[][] }> {
    const answered: Value[][] = [];
    let open = inputs;
    for (const base of this.solutions) {
      const made = await new Oracle(base.source, this.source.inferred || timeoutMs !== undefined, {
        mayFail: true,
      }).casesFor(context, open);
      const cases = made.filter((each) => each !== undefined);
      answered.push(...cases.map(({ input }) => input));
      for (const other of cases.length > 0 ? this.solutions.filter((each) => each !== base) : []) {
        const { failures } = await tryCases(context, other.source, cases, { timeoutMs });
        // Reducing only takes small steps, so it starts from the smallest.
        const [smallest] = smallestFirst(failures.map((failure) => failure.case));
        if (smallest) return { index: inputs.indexOf(smallest.input), answered };
      }
      open = open.filter((_, at) => !made[at]);
    }
    return { answered };
  }

  async describe(context: JudgeContext, input: Value[]): Promise<Disagreement> {
    const answers: Disagreement['answers'] = [];
    const only: Case = { name: 'generated', input, outputs: [] };
    for (const { solution, source } of this.solutions) {
      await runCases(context, source, [only], {}, (outcome) => {
        if (!outcome) return;
        const error = context.judge.hasAnswer(outcome, source.convention)
          ? null
          : (outcome.fault?.message ?? null);
        const output =
          error === null ? context.judge.plainOutput(outcome, only, source.convention) : undefined;
        answers.push({ file: solution.file, output, error });
      });
    }
    return { input, answers };
  }
}

async function compareAll(plan: Plan, solutions: JudgedSolution[]): Promise<Compared> {
  const source = new InputSource(plan.judge.challenge);
  // The longest is the likeliest to be right.
  const longestFirst = solutions.toSorted((a, b) => b.source.size.bytes - a.source.size.bytes);
  const comparison = new Comparison(source, longestFirst);
  const tally = new Tally(plan.seed, source.inferred);
  const { summary } = tally;
  return inContext(plan, async (context) => {
    for (let start = 0; start < plan.count; ) {
      const { seed, inputs } = sampleAt(source, plan.seed, start, plan.count);
      const { index, answered } = await comparison.run(context, inputs);
      tally.add(answered, inputs.length - answered.length);
      start += inputs.length;
      plan.onProgress?.(start);
      if (index === undefined) continue;
      const differs = async (input: Value[]): Promise<Value[] | undefined> =>
        (await comparison.run(context, [input], STEP_TIMEOUT_MS)).index === undefined
          ? undefined
          : input;
      const input =
        (await reduce({ source, seed, index }, differs, plan.signal)) ?? (inputs[index] as Value[]);
      return { disagreement: await comparison.describe(context, input), summary };
    }
    return { summary };
  });
}

/** The examples may fit several conventions, so a solution may agree when it is called otherwise. */
async function reconciled(
  plan: Plan,
  solutions: JudgedSolution[],
  { input, answers }: Disagreement,
  agreed: Case[],
): Promise<JudgedSolution[] | undefined> {
  // The answers are longest first, and the shortest solution is the likeliest to take liberties.
  for (const { file, output: own } of answers.toReversed()) {
    const other = answers.find(
      ({ output, error }) => error === null && toSource(output) !== toSource(own),
    );
    const index = solutions.findIndex(({ solution }) => solution.file === file);
    if (!other) continue;
    const further = { name: 'generated', input, outputs: [other.output] };
    const again = await plan.rejudge((solutions[index] as JudgedSolution).solution, [
      ...agreed,
      further,
    ]);
    if (!isPassing(again.source)) continue;
    agreed.push(further);
    return solutions.with(index, again);
  }
  return undefined;
}

/** Fuzzes passing solutions against each other, where no reference says which is right. */
export async function findDisagreement(
  plan: Plan,
  passing: JudgedSolution[],
): Promise<Compared & { solutions: JudgedSolution[] }> {
  const first = await compareAll(plan, passing);
  const agreed: Case[] = [];
  let [solutions, compared]: [JudgedSolution[] | undefined, Compared] = [passing, first];
  for (let round = 0; solutions && compared.disagreement && round < MAX_ROUNDS; round++) {
    solutions = await reconciled(plan, solutions, compared.disagreement, agreed);
    if (solutions) compared = await compareAll(plan, solutions);
  }
  return solutions && !compared.disagreement
    ? { ...compared, solutions }
    : { ...first, solutions: passing };
}
