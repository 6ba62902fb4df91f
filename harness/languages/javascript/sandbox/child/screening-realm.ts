import { Script } from 'node:vm';
import type { Outcome } from '../../../outcome.ts';
import type { Host } from '../host.ts';
import type { RunSettings } from '../protocol.ts';
import { type Effort, METER, type ScreenCase } from '../screen-protocol.ts';
import { collectOutcome } from './collect.ts';
import { configure, type LoadedFunction, loadFunction, runProgram } from './lifecycle.ts';
import type { Loadable } from './loadable.ts';
import { Realm } from './realm.ts';

/** What is left of the limits, and the least depth that was left at any time. */
interface Meter {
  steps: number;
  depth: number;
  leastDepth: number;
}

/** Lexical, so that wiping the globals leaves it. Stack traces cost more than most scripts. */
const meterScript = new Script(`
  const $$meter = { steps: 0, depth: 0, leastDepth: 0 };
  const ${METER.step} = () => { if (--$$meter.steps < 0) throw 0; };
  const ${METER.enter} = () => {
    if (--$$meter.depth < $$meter.leastDepth) $$meter.leastDepth = $$meter.depth;
    if ($$meter.depth < 0) $$meter.steps = 0;
    if (--$$meter.steps < 0) throw 0;
  };
  const ${METER.leave} = (_, result) => ($$meter.depth++, result);
  Error.stackTraceLimit = 0;
  $$meter`);

/**
 * One realm that runs many scripts, wiped between them. It can be wrong where a script has changed
 * a built-in, so whatever it passes is run again as an ordinary job before it counts.
 */
export class ScreeningRealm extends Realm {
  private readonly meter = this.run(meterScript) as Meter;
  private readonly settings: RunSettings;
  private limit: Effort = { steps: 0, depth: 0 };
  private mayHaveJobs = false;
  private call: LoadedFunction | undefined;

  constructor(host: Host, settings: RunSettings) {
    super(host);
    this.settings = settings;
  }

  /** A program, which has no caller, and a function's first call start from clean globals. */
  runCase(
    code: Loadable & { caller?: string },
    { id, input, limit, outputBytes }: ScreenCase,
    isFirst: boolean,
    allowance: number,
  ): Outcome {
    const { meter, settings } = this;
    const { caller } = code;
    this.limit = { steps: Math.ceil(allowance * limit.steps), depth: limit.depth };
    this.mayHaveJobs = code.mayQueueJobs;
    meter.steps = this.limit.steps;
    meter.depth = limit.depth;
    meter.leastDepth = limit.depth;
    configure(this, settings, outputBytes);
    if (isFirst || caller === undefined) this.wipe();
    if (caller === undefined) return runProgram(this, code, settings, input, id);
    if (isFirst) this.call = loadFunction(this, { ...code, caller }, settings);
    const outcome = this.call?.(input, id);
    return typeof outcome === 'object' ? outcome : { value: outcome };
  }

  /** Clears a case that a watchdog ended. False if promise jobs of it may still be waiting. */
  recover(): boolean {
    this.terms = undefined;
    collectOutcome(this, undefined);
    return !this.mayHaveJobs;
  }

  isExhausted(): boolean {
    return this.meter.steps < 0;
  }

  /** What the last case took. */
  effort(): Effort {
    const { limit, meter } = this;
    return { steps: limit.steps - meter.steps, depth: limit.depth - meter.leastDepth };
  }
}
