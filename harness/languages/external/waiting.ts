import { readdirSync, readFileSync } from 'node:fs';

/** What `wchan` holds in place of the kernel function in which a thread sleeps. */
const UNNAMED = '0';

/** Some kernels name none. Node's own idle threads show whether this one does. */
function namesSleeps(): boolean {
  return readdirSync('/proc/self/task').some(
    (thread) => readFileSync(`/proc/self/task/${thread}/wchan`, 'latin1') !== UNNAMED,
  );
}

function mayHaveTimer(wchan: string): boolean {
  // On a busy machine a sleeper stays in the run queue for a while, and has no name until it leaves.
  return wchan === UNNAMED ? namesSleeps() : wchan.includes('nanosleep');
}

/** One line for each thread under `pid`, or nothing if any of them is at work or has a timer. */
function sleepersUnder(pid: string): string[] | undefined {
  const lines: string[] = [];
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const read = (name: string): string =>
      readFileSync(`/proc/${pid}/task/${thread}/${name}`, 'latin1');
    const status = read('status');
    const state = /^State:\s+(\w)/m.exec(status)?.[1];
    if (state !== 'Z' && (state !== 'S' || mayHaveTimer(read('wchan')))) return undefined;
    lines.push(`${thread} ${status.match(/ctxt_switches:\s+\d+/g)}`);
    for (const child of read('children').match(/\d+/g) ?? []) {
      const below = sleepersUnder(child);
      if (!below) return undefined;
      lines.push(...below);
    }
  }
  return lines;
}

/**
 * A text that is the same twice in a row only if the process and all below it have slept in between,
 * as they do when they wait for input. Linux only.
 */
export function sleepOf(pid: number): string | undefined {
  try {
    return sleepersUnder(String(pid))?.join();
  } catch {
    // One of them has just ended.
    return undefined;
  }
}
