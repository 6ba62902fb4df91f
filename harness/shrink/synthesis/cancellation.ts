import { mostCommon } from './frequency.ts';
import { escapeCharacter } from './regex-search.ts';
import type { Subject } from './regex-subjects.ts';
import type { Solving } from './strategy.ts';

const MOST_PAIRS = 6;

function cancelled(text: string, regex: RegExp): string {
  const shorter = text.replace(regex, '');
  return shorter === text ? text : cancelled(shorter, regex);
}

/** Deletes pairs of neighbours until none is left. The pairs are learnt from the shortest rows. */
export function cancellation({ goal }: Solving, { code, texts }: Subject): void {
  const wanted = goal.problem.outputs.map((output) => (output === true ? '' : output));
  const rows = [...texts.keys()].filter((row) => typeof wanted[row] === 'string');
  const pairs: string[] = [];
  const regexOf = (some: string[]): RegExp =>
    new RegExp(some.map((pair) => [...pair].map(escapeCharacter).join('')).join('|'));
  while (pairs.length < MOST_PAIRS) {
    const regex = regexOf(pairs);
    const [pair] = mostCommon(
      rows.flatMap((row) => {
        const [rest, output] = [cancelled(texts[row] as string, regex), wanted[row] as string];
        const at = [...rest].findIndex((character, index) => character !== output[index]);
        return rest.slice(0, at) + rest.slice(at + 2) === output && at >= 0
          ? [rest.slice(at, at + 2)]
          : [];
      }),
    );
    if (pair === undefined) break;
    pairs.push(pair);
  }
  const result = typeof goal.problem.outputs[0] === 'boolean' ? '!$x' : '$x';
  for (const regex of [regexOf(pairs), /(.)\1/]) {
    goal.offerIfRight(
      () => `($f=$x=>$x==($x=$x.replace(${regex},""))?${result}:$f($x))(${code})`,
      (row) => {
        const rest = cancelled(texts[row] as string, regex);
        return result === '$x' ? rest : rest === '';
      },
    );
  }
}
