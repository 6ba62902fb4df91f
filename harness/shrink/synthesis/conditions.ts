import type { Value } from '../../values/value.ts';
import { sortedBy } from '../search/random.ts';
import type { Effort } from './effort.ts';
import { KINDS } from './kinds.ts';
import type { Solving } from './strategy.ts';
import { spellLiteral, spellOperand, type Term, THROWN } from './term.ts';

/** A test that settles some rows: wherever it gives the verdict, so does the answer. */
export interface Condition {
  code: string;
  isBoolean: boolean;
  /** Those rows, as bits. */
  settled: bigint;
}

/** A term's truth, or its relation to another term or to a constant. */
interface Relation {
  holds(left: number, right: number): boolean;
  /** For when it holds, and for when it does not. */
  spellings: [string, string];
  /** The constant for which it settles most, given the values on which it must not hold. */
  bound?(others: number[]): number | undefined;
}

interface Draft {
  relation: Relation;
  left: Term;
  right?: Term;
  /** How many of the sampled rows it settles. */
  count: number;
}

/** So many of the cheapest numbers and texts are compared with each other. */
const MOST_COMPARED = 110;
const MOST_CONDITIONS = 70;
/** A draft must settle one more sampled row for each so much cost. */
const COST_A_ROW = 2.5;
const COSTS = { term: 30, pair: 6, row: 3 };

const TRUTHS: Relation[] = [
  { holds: (left) => Boolean(left), spellings: ['L', '!L'] },
  { holds: (left) => !left, spellings: ['!L', 'L'] },
];
const BELOW: Relation = {
  holds: (left, right) => left < right,
  spellings: ['L<R', 'L>=R'],
  bound: (others) => Math.min(...others),
};
const ABOVE: Relation = {
  holds: (left, right) => left > right,
  spellings: ['L>R', 'L<=R'],
  bound: (others) => Math.max(...others),
};
const UNEQUAL: Relation = {
  holds: (left, right) => left !== right,
  spellings: ['L!=R', 'L==R'],
  bound: ([first]) => first,
};
const BETWEEN_TERMS: Relation[] = [
  ...[BELOW, ABOVE, UNEQUAL],
  { holds: (left, right) => left === right, spellings: ['L==R', 'L!=R'] },
  { holds: (left, right) => !(left < right), spellings: ['!(L<R)', 'L<R'] },
  { holds: (left, right) => !(left > right), spellings: ['!(L>R)', 'L>R'] },
];

function relationsOf({ kinds }: Term): Relation[] {
  if (kinds & KINDS.literal || !(kinds & (KINDS.scalar | KINDS.optional))) return [];
  if (kinds & KINDS.optional) return TRUTHS;
  if (kinds & KINDS.integer) return [...TRUTHS, BELOW, ABOVE, UNEQUAL];
  return kinds & KINDS.text ? [...TRUTHS, UNEQUAL] : TRUTHS;
}

function rowsWhere(outputs: readonly Value[], verdict: boolean): number[] {
  return [...outputs.keys()].filter((row) => outputs[row] === verdict);
}

function draftsFor({ goal, bank }: Solving, verdict: boolean, effort: Effort): Draft[] {
  const sampled = goal.problem.outputs.slice(0, goal.sampled);
  const [wanted, others] = [rowsWhere(sampled, verdict), rowsWhere(sampled, !verdict)];
  const drafts: Draft[] = [];
  const consider = (relation: Relation, left: Term, right?: Term): void => {
    const values = left.values as number[];
    const bound = right ? 0 : relation.bound?.(others.map((row) => values[row] as number));
    const holds = (row: number): boolean =>
      relation.holds(values[row] as number, (right ? right.values[row] : bound) as number);
    const count = others.some(holds) ? 0 : wanted.filter(holds).length;
    if (count > 0) drafts.push({ relation, left, right, count });
  };
  for (const term of bank.terms) for (const each of relationsOf(term)) consider(each, term);
  effort.spend(COSTS.term * bank.terms.length);
  for (const kind of [KINDS.number, KINDS.text]) {
    const terms = bank.terms
      .filter(({ kinds }) => kinds & kind && !(kinds & KINDS.literal))
      .slice(0, Math.min(MOST_COMPARED, Math.sqrt(Math.max(0, effort.left) / (20 * COSTS.pair))));
    for (const [at, left] of terms.entries())
      for (const right of terms.slice(at + 1))
        for (const each of BETWEEN_TERMS) consider(each, left, right);
    effort.spend(COSTS.pair * terms.length ** 2);
  }
  const worth = ({ relation, left, right, count }: Draft): number => {
    // A fitted constant settles some rows by luck.
    const fitted = !right && relation.bound && relation !== UNEQUAL ? 3 : 0;
    // But a test of the variables themselves is always worth a look.
    const isPlain = left.cost === 1 && (right?.cost ?? 1) === 1;
    return isPlain
      ? sampled.length + count
      : count - (left.cost + (right?.cost ?? 0) + fitted) / COST_A_ROW;
  };
  return sortedBy(drafts, (draft) => -worth(draft));
}

/** The draft on all rows. Nothing if it is wrong on one. */
function conditionFrom({ goal }: Solving, draft: Draft, verdict: boolean): Condition | undefined {
  const { relation, left, right } = draft;
  const { outputs } = goal.problem;
  const others = rowsWhere(outputs, !verdict);
  const hasBound = !right && relation.bound !== undefined;
  const isSound = (row: number): boolean =>
    !relation.holds(
      goal.valueOn(left, row) as number,
      (right && goal.valueOn(right, row)) as number,
    );
  // Most drafts fail on the next few rows.
  if (!hasBound && !others.every(isSound)) return undefined;
  const [lefts, rights] = [
    goal.column(left) as number[],
    right && (goal.column(right) as number[]),
  ];
  const bound = hasBound ? relation.bound?.(others.map((row) => lefts[row] as number)) : 0;
  const isPlain = (value: Value): boolean =>
    typeof value === typeof lefts[0] && !Object.is(value, Number.NaN);
  if (hasBound && !lefts.every(isPlain)) return undefined;
  if ([...lefts, ...(rights ?? [])].includes(THROWN as number)) return undefined;
  const holds = (row: number): boolean =>
    relation.holds(lefts[row] as number, (rights ? rights[row] : bound) as number);
  if (others.some(holds)) return undefined;
  const bits = outputs.map((_, row) => Number(holds(row))).reverse();
  const spelling = relation.spellings[verdict ? 0 : 1];
  // A missing operand fails both `<` and `>=`.
  const isPartial = (left.kinds | (right?.kinds ?? 0)) & KINDS.optional && /[<>]=/.test(spelling);
  const code = (isPartial ? `!(${relation.spellings[0]})` : spelling).replace(/[LR]/g, (hole) => {
    if (hole === 'L') return spellOperand(left);
    return right ? spellOperand(right) : spellLiteral(bound as number | string);
  });
  const isBoolean = spelling !== 'L' || (left.kinds & KINDS.boolean) !== 0;
  return { code, isBoolean, settled: BigInt(`0b${bits.join('')}`) };
}

/** Small tests that imply the verdict: truths, comparisons, and thresholds that are read off the rows. */
export function conditionsFor(solving: Solving, verdict: boolean, effort: Effort): Condition[] {
  const conditions: Condition[] = [];
  for (const draft of draftsFor(solving, verdict, effort)) {
    if (conditions.length === MOST_CONDITIONS || effort.isSpent) break;
    const condition = conditionFrom(solving, draft, verdict);
    effort.spend(COSTS.row * solving.goal.problem.outputs.length);
    if (condition?.settled) conditions.push(condition);
  }
  return conditions;
}
