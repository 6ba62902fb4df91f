import { setFlagsFromString } from 'node:v8';

const given = new Set<string>();

/** Only the version of V8 on which the flag was measured gets it. Others may not know it. */
function setFlag(flag: string): void {
  if (!given.has(flag) && process.versions.v8.startsWith('11.3.')) setFlagsFromString(flag);
  given.add(flag);
}

/**
 * Makes V8 optimize only the hottest functions of this process. A search runs hundreds of functions
 * on several threads, and compiling them all took a quarter of the processor time of a 10 s run.
 * Call it once the code is loaded, since V8 refuses a code cache that was made under other flags.
 */
export function optimizeLate(): void {
  setFlag('--interrupt-budget=1500000');
}

/** Makes `eval` compile its functions at once. Each candidate's are called, and would be parsed twice. */
export function compileEagerly(): void {
  setFlag('--no-lazy-eval');
}
