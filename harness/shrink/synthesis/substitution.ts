import type { Goal } from './goal.ts';
import type { Subject } from './regex-subjects.ts';
import { spellLiteral } from './term.ts';

const RADIX = 36;

/** The characters that change, with what each becomes. Nothing unless each always becomes the same one. */
export function substitutionIn(
  texts: readonly string[],
  outputs: readonly string[],
): Map<string, string> | undefined {
  const images = new Map<string, string>();
  for (const [row, text] of texts.entries()) {
    const output = outputs[row] as string;
    if (output.length !== text.length) return undefined;
    for (const [at, character] of text.split('').entries()) {
      if ((images.get(character) ?? output[at]) !== output[at]) return undefined;
      images.set(character, output.charAt(at));
    }
  }
  const changes = [...images].filter(([from, to]) => from !== to);
  return changes.length > 1 ? new Map(changes.sort()) : undefined;
}

/** Offers a lookup of each character, by a search or by its value as a digit. */
export function offerLookups(goal: Goal, subject: Subject, changes: Map<string, string>): void {
  function offer(table: string, index: string, indexOf: (character: string) => number): void {
    goal.offerIfRight(
      () => `${subject.code}.replace(/./g,$x=>${spellLiteral(table)}[${index}]||$x)`,
      (row) => subject.texts[row]?.replace(/./g, (it) => table[indexOf(it)] || it),
    );
  }
  const keys = [...changes.keys()].join('');
  offer([...changes.values()].join(''), `${spellLiteral(keys)}.indexOf($x)`, (it) =>
    keys.indexOf(it),
  );
  const digitOf = (character: string): number => Number.parseInt(character, RADIX);
  const byDigit = new Map([...changes].map(([from, to]) => [digitOf(from), to]));
  const [least, most] = [Math.min(...byDigit.keys()), Math.max(...byDigit.keys())];
  if (most - least + 1 !== byDigit.size) return;
  const table = Array.from({ length: byDigit.size }, (_, at) => byDigit.get(least + at)).join('');
  offer(table, `parseInt($x,${RADIX})-${least}`, (it) => digitOf(it) - least);
}
