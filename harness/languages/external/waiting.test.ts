import { spawn } from 'node:child_process';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { sleepOf } from './waiting.ts';

function start(command, ...args) {
  const child = spawn(command, args);
  onTestFinished(() => child.kill());
  return child;
}

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  test('a program that reads is waiting', async () => {
    const { pid } = start('cat');
    await expect.poll(() => sleepOf(pid), { timeout: 10_000 }).toBeDefined();
  });

  test('a timer is no wait, though the machine is busy', async () => {
    for (let busy = 0; busy < 3; busy++) start('sh', '-c', 'while :; do :; done');
    for (let round = 0; round < 25; round++) {
      const sleeper = start('sleep', '9');
      for (let look = 0; look < 200; look++) {
        expect(sleepOf(sleeper.pid)).toBeUndefined();
        await nextTurn();
      }
      sleeper.kill();
    }
  });
});
