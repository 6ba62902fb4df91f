import type { JudgeContext } from '../../judge/context.ts';
import { listsTerms } from '../../judge/sequence.ts';
import type { Convention } from '../../languages/convention.ts';
import type {
  Effort,
  ScreenPlan,
  ScreenScript,
} from '../../languages/javascript/sandbox/screen-protocol.ts';
import { toSource } from '../../values/value.ts';
import type { Case } from '../../workspace/challenge.ts';
import type { Original } from './messages.ts';
import { type Entry, Screen, type ScreenResult } from './screen.ts';

const UNLIMITED: Effort = { steps: 2 ** 30, depth: 2 ** 30 };
/** A default stack holds about three times as many calls. */
const SAFE_DEPTH = 3000;
/** What a start may spend on a case if it is slower than the original, as brute force is. */
const BRUTE_FORCE: Effort = { steps: 100_000, depth: 2 * SAFE_DEPTH };
const SPARE_DEPTH = 10;
/** A list of terms is screened this far at first, and at most, once a later term has been wrong. */
const TERMS = { first: 64, most: 2000 };
/** A term that costs more is not worth waiting for in an endless answer. */
const COSTLY_TERM = 3000;

/** Shorter code may be slower, by a lot on small inputs and by little on large ones. */
function limitFor({ steps, depth }: Effort): Effort {
  return {
    steps: Math.min(30 * steps + 400, 4 * steps + 20_000),
    depth: Math.max(SAFE_DEPTH, depth),
  };
}

interface Row extends Entry {
  /** About how many loop rounds the original takes, counting its output as work. */
  cost: number;
}

/** The cases of a search, each with a limit on effort, and a screen for each way to answer them. */
export class CaseTable {
  /** The original's time for one unit of cost. */
  msPerCost = 0;
  /** What the original takes to load, which is much if it fills a table. */
  loadSteps = 0;
  private readonly rows: Row[] = [];
  private readonly screens = new Map<Convention['sequence'], Screen>();
  private readonly context: JudgeContext;
  private readonly original: Original;
  private leastTerms: number;

  constructor(context: JudgeContext, original: Original) {
    this.context = context;
    this.original = original;
    this.leastTerms = (context.judge.sequence?.nearTerms ?? 0) + 1;
  }

  /** Whether the original can be run on the case. One that lists terms cannot reach the far ones. */
  canRun(judged: Case): boolean {
    return (
      !listsTerms(this.original.convention.sequence) ||
      this.positionOf(judged) < Math.max(TERMS.first, this.leastTerms)
    );
  }

  /** Makes endless answers go on as far as these cases. */
  async reach(cases: Case[]): Promise<void> {
    const terms = cases
      .map((each) => this.positionOf(each) + 1)
      .filter((count) => count <= TERMS.most);
    if (Math.max(...terms) <= this.leastTerms) return;
    this.leastTerms = Math.max(...terms);
    await this.screens.get('all')?.close();
    this.screens.delete('all');
  }

  /** Adds cases, measured by the original. Gives their ids, or nothing if it fails one. */
  async add(cases: Case[], script: ScreenScript): Promise<number[] | undefined> {
    const { outputBytes } = this.context.runners.limits;
    const ids = cases.map(
      (judged) => this.rows.push({ judged, limit: UNLIMITED, outputBytes, cost: 0 }) - 1,
    );
    const result = await this.measure(ids, script, UNLIMITED);
    if (!result) return undefined;
    const isEndless = this.original.convention.sequence === 'all';
    // Only the first call was charged for loading the script, but any case may come first later.
    const [first = 0, ...later] = (result.efforts ?? []).map(({ steps }) => steps);
    if (later.length > 0) this.loadSteps = Math.max(this.loadSteps, first - Math.max(...later));
    for (const [index, id] of ids.entries()) {
      const row = this.rows[id] as Row;
      const effort = result.efforts?.[isEndless ? 0 : index] ?? UNLIMITED;
      const { value, printed = '' } = result.unknown?.[isEndless ? 0 : index]?.[1] ?? {};
      const length = toSource(value).length + printed.length;
      row.cost = 10 + effort.steps + (length + toSource(row.judged.input).length) / 4;
      row.limit = limitFor({ ...effort, steps: effort.steps + this.loadSteps });
      row.outputBytes = Math.min(outputBytes, 8 * length + 1000);
    }
    this.define(ids);
    // The first measurement is of cold code, and any may be of a busy machine.
    const msPerCost = (result.elapsedMs ?? 0) / this.costOf(ids);
    if (ids.length > 0) this.msPerCost = Math.min(this.msPerCost || Infinity, msPerCost);
    return ids;
  }

  /** Raises the limits of some cases to suit a slower script, if it is right. Says whether it is. */
  async admit(ids: number[], script: ScreenScript): Promise<boolean> {
    const efforts = (await this.measure(ids, script, BRUTE_FORCE))?.efforts;
    for (const [index, { steps, depth }] of (efforts ?? []).entries()) {
      const row = this.rows[ids[index] ?? 0] as Row;
      row.limit = {
        steps: Math.max(row.limit.steps, 2 * steps),
        depth: Math.max(row.limit.depth, depth + SPARE_DEPTH),
      };
      // The timeouts follow the costs.
      row.cost = Math.max(row.cost, steps / 4);
    }
    this.define(ids);
    return efforts !== undefined;
  }

  costOf(ids: readonly number[]): number {
    return ids.reduce((sum, id) => sum + (this.rows[id]?.cost ?? 0), 0);
  }

  run(scripts: ScreenScript[], plan: ScreenPlan, convention: Convention): Promise<ScreenResult[]> {
    return this.screenFor(convention).run(scripts, plan);
  }

  async close(): Promise<void> {
    await Promise.all([...this.screens.values()].map((screen) => screen.close()));
  }

  private positionOf(judged: Case): number {
    return this.context.judge.sequence?.positionOf(judged) ?? 0;
  }

  private async measure(
    ids: number[],
    script: ScreenScript,
    allowance: Effort,
  ): Promise<ScreenResult | undefined> {
    const screen = this.screenFor(this.original.convention);
    // An endless answer runs as the first case, whichever are wanted.
    for (const id of this.original.convention.sequence === 'all' ? [0, ...ids] : ids) {
      const row = this.rows[id] as Row;
      screen.define(id, {
        ...row,
        limit: row.limit.steps > allowance.steps ? row.limit : allowance,
      });
    }
    const { timeoutMs } = this.context.runners.limits;
    const [result] = await screen.run([script], {
      together: ids,
      alone: [],
      unknowns: 'all',
      careful: true,
      timeoutMs,
    });
    return result?.reading && result;
  }

  private define(ids: readonly number[], screens = this.screens): void {
    for (const [way, screen] of screens) {
      for (const id of ids) screen.define(id, this.rows[id] as Row);
      if (way === 'all') screen.define(0, this.endlessRun());
    }
  }

  /** The cases that an endless answer must reach. */
  private listedRows(): Row[] {
    return this.rows.filter(({ judged, cost }) => {
      const position = this.positionOf(judged);
      return position < this.leastTerms || (position < TERMS.first && cost < COSTLY_TERM);
    });
  }

  /** The one run of an endless answer may spend a few times what its costliest term does. */
  private endlessRun(): Entry {
    const rows = this.listedRows();
    const steps = TERMS.first + this.leastTerms + Math.max(...rows.map(({ cost }) => cost));
    const { outputBytes } = this.context.runners.limits;
    return {
      ...(this.rows[0] as Row),
      limit: limitFor({ steps: 4 * steps, depth: 0 }),
      outputBytes,
    };
  }

  private screenFor(convention: Convention): Screen {
    const way = convention.sequence;
    const known = this.screens.get(way);
    if (known) return known;
    const ends = this.listedRows().map(({ judged }) => this.positionOf(judged) + 1);
    const terms = way === 'all' ? Math.max(this.leastTerms, ...ends) : undefined;
    const screen = new Screen(this.context, this.original, convention, terms);
    this.screens.set(way, screen);
    this.define([...this.rows.keys()], new Map([[way, screen]]));
    return screen;
  }
}
