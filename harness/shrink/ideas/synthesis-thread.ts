import { Worker } from 'node:worker_threads';
import { packagePath } from '../../package-root.ts';
import { messageOf } from '../../usage-error.ts';
import type { Problem } from '../synthesis/problem.ts';

export interface Request {
  problem: Problem;
  units: number;
  /** The units stand for time, and not for counted work. */
  isTimed: boolean;
}

const LIMITS = { maxYoungGenerationSizeMb: 64, maxOldGenerationSizeMb: 2048, stackSizeMb: 8 };

/** Solves one problem at a time on a thread that can be ended at any moment. */
export class SynthesisThread {
  /** Why it ended early. */
  mishap: string | undefined;
  private readonly worker = new Worker(packagePath('dist', 'synthesis-worker.js'), {
    execArgv: [],
    resourceLimits: LIMITS,
  });
  private answer: (codes: string[]) => void = () => {};
  isClosed = false;

  constructor() {
    this.worker.on('message', (codes: string[]) => this.answer(codes));
    this.worker.on('error', (error: unknown) => {
      this.mishap = `The search for other ideas failed, please report this: ${messageOf(error)}`;
    });
    this.worker.on('exit', () => {
      this.isClosed = true;
      this.answer([]);
    });
  }

  /** Nothing once the thread has ended. */
  solve(request: Request): Promise<string[]> {
    if (this.isClosed) return Promise.resolve([]);
    this.worker.postMessage(request);
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.worker.terminate();
  }
}
