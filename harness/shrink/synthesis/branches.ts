import { toSource, type Value } from '../../values/value.ts';
import { literalFor } from './conversions.ts';
import type { Effort } from './effort.ts';
import { mostCommon } from './frequency.ts';
import { isSame, KINDS, kindsOf } from './kinds.ts';
import { operand } from './operator.ts';
import { onRows, readableIn, sizeOf, variableName } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';
import { spell, type Term } from './term.ts';

/** Code that is right on some of the rows. */
interface Partial {
  code: string;
  isRight: boolean[];
}

const MOST_CASES = 4;
const SIMPLE_COST = 6;
const SHORTLIST = 8;
const MOST_TRIED = 2;
/** An answer for fewer rows than this is likely to be a coincidence. */
const LEAST_SHARE = 0.2;

function count(flags: readonly boolean[]): number {
  return flags.filter(Boolean).length;
}

function rowsWhere(flags: readonly boolean[], wanted: boolean): number[] {
  return [...flags.keys()].filter((row) => flags[row] === wanted);
}

/** Those that cover the most rows for their size. */
function best(partials: Partial[]): Partial[] {
  const worth = ({ code, isRight }: Partial): number => count(isRight) / (sizeOf(code) + 40);
  const sorted = partials
    .filter(({ isRight }) => count(isRight) >= LEAST_SHARE * isRight.length)
    .sort((first, second) => worth(second) - worth(first));
  const isFirstOfItsKind = (each: Partial, index: number): boolean =>
    sorted.findIndex(({ isRight }) => isSame(isRight, each.isRight)) === index;
  return sorted.filter(isFirstOfItsKind).slice(0, MOST_TRIED);
}

function shortlist(terms: readonly Term[], scoreOf: (term: Term) => number): Term[] {
  return terms
    .map((term) => ({ term, score: scoreOf(term) }))
    .filter(({ score }) => score > 1)
    .sort((first, second) => second.score - first.score)
    .slice(0, SHORTLIST)
    .map(({ term }) => term);
}

function partialAnswers({ goal, bank }: Solving): Partial[] {
  const { outputs } = goal.problem;
  const rightOn = (values: Value[]): boolean[] =>
    values.map((value, row) => isSame(value, outputs[row]));
  const terms = shortlist(bank.terms, ({ values }) => count(rightOn(values)));
  const sources = outputs.map(toSource);
  const usual = outputs[sources.indexOf(mostCommon(sources)[0] ?? '')];
  const literal = literalFor(usual);
  return best([
    ...terms.map((term) => ({ code: spell(term), isRight: rightOn(goal.column(term)) })),
    ...(literal ? [{ code: literal, isRight: rightOn(outputs.map(() => usual)) }] : []),
  ]);
}

/** `condition ? partial : rest`, with a search for each of the other two. */
function conditional(solving: Solving, { code, isRight }: Partial, effort: Effort): void {
  const { goal, bank, solve } = solving;
  const { problem } = goal;
  const room = goal.maxSize - sizeOf(code) - 2;
  const isCovered = (value: Value, row: number): boolean =>
    isRight[row] || isSame(value, problem.outputs[row]);
  const stored = bank.terms.find(
    (term) => term.size < room && term.values.every(isCovered) && goal.holdsOn(term, isCovered),
  );
  const others = onRows(problem, rowsWhere(isRight, false));
  const rest = stored ? spell(stored) : solve({ ...others, maxSize: room - 1 }, effort.share(0.5));
  if (rest === undefined) return;
  // Where both answers are right, the test is free.
  const isFree = (row: number): boolean =>
    stored !== undefined &&
    isRight[row] === true &&
    isSame(goal.column(stored)[row], problem.outputs[row]);
  const rows = [...isRight.keys()].filter((row) => !isFree(row));
  const choice = onRows(problem, rows, (row) => isRight[row]);
  const test = solve({ ...choice, isCondition: true, maxSize: room - sizeOf(rest) }, effort);
  goal.offer(test && `${operand(test)}?${code}:${rest}`);
}

/** Splits the rows between two answers, by `?:`. */
export function* branches(solving: Solving): Iterable<Attempt> {
  const { outputs } = solving.goal.problem;
  if (kindsOf(outputs) & KINDS.boolean) return;
  const run = (effort: Effort): void => {
    const partials = partialAnswers(solving);
    for (const [at, partial] of partials.entries())
      conditional(solving, partial, effort.share(1 / (partials.length - at)));
  };
  const { bank, goal } = solving;
  const shareOf = ({ values }: Term): number =>
    count(values.map((value, row) => isSame(value, outputs[row]))) / values.length;
  // Among few outputs, some term is often right by luck.
  const isVaried = new Set(outputs.map(toSource)).size > 2 * goal.sampled;
  const isSimple = ({ cost }: Term): boolean => cost <= SIMPLE_COST;
  const isOften = (term: Term): boolean => shareOf(term) > 1 / 3;
  if (isVaried && bank.terms.filter(isSimple).some((term) => shareOf(term) >= 1 / 4))
    yield { weight: 25, run };
  else if (bank.terms.some(isOften) || new Set(outputs).size < outputs.length / 2)
    yield { weight: new Set(outputs).size <= MOST_CASES ? 15 : 3, run };
}

/** Where a variable only chooses among a few modes, each mode is a problem of its own. */
export function* cases({ goal, solve }: Solving): Iterable<Attempt> {
  const { problem } = goal;
  const reads = readableIn(problem);
  const modesOf = (index: number): Value[] =>
    mostCommon(problem.inputs.map((inputs) => inputs[index]));
  const isMode = (index: number): boolean => {
    const modes = modesOf(index);
    const isWord = (mode: Value): boolean => typeof mode === 'string' || typeof mode === 'boolean';
    return (
      modes.length > 1 &&
      modes.length <= (modes.every(isWord) ? MOST_CASES : 2) &&
      modes.every(literalFor)
    );
  };
  const index = reads.length > 1 ? reads.find(isMode) : undefined;
  if (index === undefined) return;
  const run = (effort: Effort): void => {
    const modes = modesOf(index);
    let code = '';
    for (const [at, mode] of modes.entries()) {
      const rows = rowsWhere(
        problem.inputs.map((inputs) => inputs[index] === mode),
        true,
      );
      const part = { ...onRows(problem, rows), reads: reads.filter((each) => each !== index) };
      const left = modes.length - at;
      const answer = solve(
        { ...part, maxSize: goal.maxSize - sizeOf(code) },
        effort.share(1.3 / (left + 0.3)),
      );
      if (answer === undefined) return;
      code += left > 1 ? `${variableName(index)}==${literalFor(mode)}?${answer}:` : answer;
    }
    goal.offer(code);
  };
  yield { weight: 25, run };
}
