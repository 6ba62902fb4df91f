import { parentPort } from 'node:worker_threads';
import { Clock, Effort } from '../synthesis/effort.ts';
import { synthesize } from '../synthesis/solve.ts';
import type { Request } from './synthesis-thread.ts';

parentPort?.on('message', ({ problem, units, isTimed }: Request) => {
  parentPort?.postMessage(
    synthesize(problem, new Effort(units, isTimed ? new Clock() : undefined)),
  );
});
