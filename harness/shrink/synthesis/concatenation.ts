import type { Effort } from './effort.ts';
import { KINDS } from './kinds.ts';
import { commonPrefix } from './pieces.ts';
import { sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spellLiteral, spellOperand } from './term.ts';

/** Code whose text is somewhere in each output. */
interface Part {
  code: string;
  texts: string[];
  isText: boolean;
}

/** Parts that make up the start of each output. */
interface Prefix {
  parts: Part[];
  ends: number[];
  size: number;
}

const MOST_PARTS = 80;
const MOST_PREFIXES = 150;
const LOOK_COST = 10;

function partsOf({ goal, bank }: Solving, effort: Effort): Part[] {
  const outputs = goal.problem.outputs as string[];
  const isInside = (value: unknown, row: number): boolean =>
    (outputs[row] as string).includes(String(value));
  const parts: Part[] = [];
  for (const term of bank.terms) {
    if (parts.length === MOST_PARTS || effort.isSpent) break;
    if (!(term.kinds & (KINDS.text | KINDS.number)) || term.kinds & KINDS.literal) continue;
    effort.spend(LOOK_COST);
    if (!term.values.every(isInside) || !goal.holdsOn(term, isInside)) continue;
    const isText = (term.kinds & KINDS.text) !== 0;
    parts.push({ code: spellOperand(term), texts: goal.column(term).map(String), isText });
  }
  return parts;
}

/** What all outputs go on with: each start of it, since a part may begin inside. */
function literalsAfter({ ends }: Prefix, outputs: readonly string[]): Part[] {
  const shared = commonPrefix(outputs.map((output, row) => output.slice(ends[row])));
  return [...new Set([shared, shared.slice(0, -1), shared.slice(0, 1)])]
    .filter((text) => text !== '')
    .map((text) => ({ code: spellLiteral(text), texts: outputs.map(() => text), isText: true }));
}

function spellParts(parts: readonly Part[]): string {
  const [first, ...rest] = parts.map(({ code }) => code);
  const startsAsText = parts.slice(0, 2).some(({ isText }) => isText);
  return [first, ...(startsAsText ? [] : ['""']), ...rest].join('+');
}

/** Dijkstra's algorithm over how much of each output is done. */
function search(solving: Solving, effort: Effort): void {
  const { goal } = solving;
  const outputs = goal.problem.outputs as string[];
  const parts = partsOf(solving, effort);
  const open: Prefix[] = [{ parts: [], ends: outputs.map(() => 0), size: 0 }];
  const done = new Set<string>();
  while (done.size < MOST_PREFIXES) {
    const prefix = open.sort((first, second) => second.size - first.size).pop();
    if (!prefix || prefix.size > goal.maxSize) return;
    const { ends } = prefix;
    if (done.has(String(ends))) continue;
    done.add(String(ends));
    if (outputs.every(({ length }, row) => ends[row] === length))
      goal.offer(spellParts(prefix.parts));
    effort.spend(LOOK_COST * (parts.length + outputs.length));
    for (const part of [...parts, ...literalsAfter(prefix, outputs)]) {
      if (!part.texts.every((text, row) => outputs[row]?.startsWith(text, ends[row]))) continue;
      open.push({
        parts: [...prefix.parts, part],
        ends: part.texts.map(({ length }, row) => (ends[row] as number) + length),
        size: prefix.size + sizeOf(part.code) + Number(prefix.size > 0),
      });
    }
  }
}

/** A text as any number of stored terms and literals, one after another. */
export function* concatenation(solving: Solving): Iterable<Attempt> {
  if (solving.goal.problem.outputs.every((output) => typeof output === 'string'))
    yield { weight: 4, isQuick: true, run: (effort) => search(solving, effort) };
}
