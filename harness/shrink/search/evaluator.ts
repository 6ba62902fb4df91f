import { type Candidate, keyOf } from '../rewrite/candidate.ts';
import type { Node } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';

/** A candidate, and perhaps a right one that it may outdo in steps by only so many times. */
export interface Screenable extends Candidate {
  readonly pace?: { origin: Node; slowdown: number };
}

/** What the search knows of a challenge. */
export interface Evaluator {
  /** Which candidates pass the few cases that are run on everything. */
  screen(candidates: readonly Screenable[]): Promise<boolean[]>;
  /** Whether a candidate passes many more. A case that it fails joins the screen. */
  check(candidate: Candidate): Promise<boolean>;
  /** The same, and then every other test that a record must pass. */
  attack(candidate: Candidate): Promise<boolean>;
}

const MOST_REMEMBERED = 500_000;
const CONTEXT_CHARACTERS = 2;

/** Asks the evaluator, but never twice. */
export class CachedEvaluator implements Evaluator {
  /** How many candidates have been sent to the evaluator. */
  tested = 0;
  private readonly evaluator: Evaluator;
  private passedChecks = 0;
  private skippedChecks = 0;
  private readonly passed = new Set<string>();
  private readonly failed = new Set<string>();

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
  }

  async screen(candidates: readonly Screenable[]): Promise<boolean[]> {
    const keys = candidates.map(keyOf);
    const unknown = new Map<string, Candidate>();
    for (const [index, key] of keys.entries()) {
      if (!this.passed.has(key) && !this.failed.has(key))
        unknown.set(key, candidates[index] as Candidate);
    }
    const passes = unknown.size > 0 ? await this.evaluator.screen([...unknown.values()]) : [];
    this.tested += unknown.size;
    for (const [index, key] of [...unknown.keys()].entries()) {
      (passes[index] ? this.passed : this.failed).add(key);
    }
    const results = keys.map((key) => this.passed.has(key));
    for (const memory of [this.passed, this.failed]) {
      if (memory.size > MOST_REMEMBERED) memory.clear();
    }
    return results;
  }

  /** Checks less often the longer no check has failed. */
  async check(candidate: Candidate): Promise<boolean> {
    if (++this.skippedChecks <= Math.sqrt(this.passedChecks)) return true;
    this.skippedChecks = 0;
    this.tested++;
    const passes = await this.evaluator.check(candidate);
    this.passedChecks = passes ? this.passedChecks + 1 : 0;
    if (!passes) this.reject([candidate]);
    return passes;
  }

  async attack(candidate: Candidate): Promise<boolean> {
    this.tested++;
    if (await this.evaluator.attack(candidate)) return true;
    this.reject([candidate]);
    return false;
  }

  /** The candidates are wrong and the screen has grown, so earlier passes no longer count. */
  reject(candidates: readonly Candidate[]): void {
    this.passed.clear();
    for (const candidate of candidates) this.failed.add(keyOf(candidate));
  }
}

/** A hash of the text that differs between two trees, and of a little around it. */
export function editBetween(first: Node, second: Node): number {
  const [before, after] = [print(first), print(second)];
  const limit = Math.min(before.length, after.length);
  let head = 0;
  while (head < limit && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  let tail = 0;
  while (
    tail < limit - head &&
    before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail)
  )
    tail++;
  let hash = 0;
  for (const code of [before, after]) {
    const end = Math.min(code.length, code.length - tail + CONTEXT_CHARACTERS);
    for (let index = Math.max(0, head - CONTEXT_CHARACTERS); index < end; index++) {
      hash = Math.imul(hash ^ code.charCodeAt(index), 16777619);
    }
    hash = Math.imul(hash + 1, 31);
  }
  // Small integers are the cheapest keys.
  return hash >> 1;
}
