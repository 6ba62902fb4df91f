import type { Value } from '../../values/value.ts';
import type { Effort } from './effort.ts';
import { hashOf, isMissing, KINDS, kindsOf, weightOf } from './kinds.ts';
import type { Operator } from './operator.ts';
import { OPERATORS } from './operators.ts';
import { MOST_SURCHARGE, originsOf, type Slot, surchargeOf } from './prior.ts';
import type { Expression, Term } from './term.ts';

/** What the enumeration is looking for. */
export interface Target {
  /** A longer expression is of no use. It falls as answers are found. */
  readonly maxSize: number;
  /** A quick look at the value of the first row. */
  mayFit(value: Value): boolean;
  /** `valueAt` gives the expression's value on one of the bank's rows, and may throw. */
  consider(expression: Expression, valueAt: (row: number) => Value): void;
}

const HEAVIEST_VALUE = 4000;
const HIGHEST_COST = 16;
const TWIN_SLACK = 2;
/** In units of effort. */
const COSTS = { choice: 2, call: 6, term: 60, throw: 200 };

function applyAt(operator: Operator, operands: readonly Term[], row: number): Value {
  return operator.apply(
    operands[0]?.values[row],
    operands[1]?.values[row],
    operands[2]?.values[row],
  );
}

/**
 * Bottom-up enumeration by cost. Of the expressions that have the same values on a sample of
 * rows, it keeps the first, and builds larger ones only from those.
 */
export class Bank {
  /** Cheapest first. */
  readonly terms: Term[] = [];
  private readonly byCost: Term[][] = Array.from({ length: HIGHEST_COST + 1 }, () => []);
  private readonly byHash = new Map<number, Term>();
  private readonly bySlot = new Map<number, Term[]>();
  private rows: number;
  /** Every term up to this cost has been made. */
  private complete = 1;

  constructor(leaves: readonly Term[]) {
    this.rows = leaves[0]?.values.length ?? 0;
    for (const term of leaves) this.add(term);
  }

  /** The term with these values, if there is one. */
  find(values: Value[]): Term | undefined {
    return this.byHash.get(hashOf(values));
  }

  /** The same terms on some of the rows, which is much less work than to make them again. */
  onRows(rows: readonly number[], effort: Effort): Bank {
    if (rows.length === this.rows) return this;
    effort.spend(COSTS.term * this.terms.length);
    const bank = new Bank([]);
    bank.rows = rows.length;
    bank.complete = this.complete;
    for (const term of this.terms) {
      const copy = { ...term, values: rows.map((row) => term.values[row]) };
      const hash = hashOf(copy.values);
      // Twins on so few rows may well differ on the others, so all stay.
      if (!bank.byHash.has(hash)) bank.byHash.set(hash, copy);
      bank.byCost[copy.cost]?.push(copy);
      bank.terms.push(copy);
    }
    return bank;
  }

  /** Stores ever costlier terms, and shows each to the target. */
  grow(effort: Effort, target: Target): void {
    while (this.complete < HIGHEST_COST && !effort.isSpent) {
      const cost = this.complete + 1;
      this.combine(cost, effort, target, (operator, operands, size) => {
        const values = this.valuesOf(operator, operands, effort);
        if (!values) return;
        const term = {
          operator,
          operands: [...operands],
          cost,
          size,
          kinds: 0,
          origins: 0,
          values,
        };
        if (target.mayFit(values[0])) target.consider(term, (row) => values[row]);
        if (values.some((value) => value !== values[0]) && !values.every(isMissing)) this.add(term);
      });
      if (!effort.isSpent) this.complete = cost;
    }
    this.terms.sort((first, second) => first.cost - second.cost);
  }

  /** Goes on without storing. Most expressions then cost one row, so this gets much further. */
  scan(effort: Effort, target: Target): void {
    this.bySlot.clear();
    for (let cost = this.complete + 1; cost <= HIGHEST_COST && !effort.isSpent; cost++) {
      this.combine(cost, effort, target, (operator, operands) => {
        const valueAt = (row: number): Value => {
          const value = applyAt(operator, operands, row);
          effort.spend(COSTS.call + weightOf(value) + weightOf(operands[0]?.values[row]));
          return value;
        };
        try {
          if (target.mayFit(valueAt(0))) target.consider({ operator, operands }, valueAt);
        } catch {
          effort.spend(COSTS.throw);
        }
      });
    }
  }

  private add(term: Term): void {
    const hash = hashOf(term.values);
    const twin = this.byHash.get(hash);
    const { operator, operands, size } = term;
    // A shorter twin that is far less likely mostly agrees by luck, and would spoil all that is built on it.
    const isAsLikely = twin && term.cost <= twin.cost + TWIN_SLACK;
    if (isAsLikely && !(twin.kinds & KINDS.literal) && size < twin.size)
      Object.assign(twin, { operator, operands, size });
    if (twin && twin.cost <= term.cost) return;
    if (operands[0]) {
      term.kinds = kindsOf(term.values);
      term.origins = originsOf(operator, term.kinds, operands);
      term.cost += surchargeOf(operator, term, operands);
    }
    if (!twin) {
      this.byHash.set(hash, term);
      this.terms.push(term);
    } else if (term.cost < twin.cost)
      Object.assign(twin, { cost: term.cost, origins: term.origins });
    else return;
    this.byCost[term.cost]?.push(twin ?? term);
  }

  private valuesOf(
    operator: Operator,
    operands: readonly Term[],
    effort: Effort,
  ): Value[] | undefined {
    const values: Value[] = [];
    let units = COSTS.term;
    try {
      for (let row = 0; row < this.rows; row++) {
        const isRepeat = row > 0 && operands.every(({ values }) => values[row] === values[row - 1]);
        const value = isRepeat ? values[row - 1] : applyAt(operator, operands, row);
        const weight = weightOf(value);
        if (weight > HEAVIEST_VALUE) return undefined;
        units += COSTS.call + weight + (isRepeat ? 0 : weight + weightOf(operands[0]?.values[row]));
        values.push(value);
      }
      return values;
    } catch {
      units += COSTS.throw;
      return undefined;
    } finally {
      effort.spend(units);
    }
  }

  /** The terms that cost this much in the slot. */
  private termsOf(slot: Slot, cost: number): Term[] {
    const key = slot.id * (HIGHEST_COST + 1) + cost;
    const known = this.bySlot.get(key);
    if (known) return known;
    const terms = Array.from({ length: MOST_SURCHARGE + 1 }, (_, extra) =>
      (this.byCost[cost - extra] ?? []).filter(
        (term) =>
          term.kinds & slot.kind && term.cost === cost - extra && slot.surcharge(term) === extra,
      ),
    ).flat();
    this.bySlot.set(key, terms);
    return terms;
  }

  /** Visits each operator with each choice of operands that makes up this cost. */
  private combine(
    cost: number,
    effort: Effort,
    target: Target,
    visit: (operator: Operator, operands: readonly Term[], size: number) => void,
  ): void {
    const chosen: Term[] = [];
    // `literal` keeps its bit for as long as every operand is a literal.
    const choose = (operator: Operator, costLeft: number, size: number, literal: number): void => {
      const slot = chosen.length;
      const later = operator.operands.length - slot - 1;
      for (let own = later > 0 ? 1 : costLeft; own <= costLeft - later; own++) {
        for (const term of this.termsOf(operator.operands[slot] as Slot, own)) {
          if (effort.isSpent) return;
          effort.spend(COSTS.choice);
          if (size + term.size > target.maxSize) continue;
          chosen.push(term);
          if (later > 0) choose(operator, costLeft - own, size + term.size, literal & term.kinds);
          else if (!(literal & term.kinds)) visit(operator, chosen, size + term.size);
          chosen.pop();
        }
      }
    };
    // The last level is cut short, so the operators with few operands, and few terms, go first.
    for (const arity of [1, 2, 3]) {
      for (const operator of OPERATORS) {
        if (
          operator.operands.length === arity &&
          operator.cost < cost &&
          operator.size < target.maxSize
        )
          choose(operator, cost - operator.cost, operator.size, KINDS.literal);
      }
    }
  }
}
