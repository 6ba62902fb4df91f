import { sortedBy } from '../search/random.ts';
import { type Condition, conditionsFor } from './conditions.ts';
import type { Effort } from './effort.ts';
import { KINDS, kindsOf } from './kinds.ts';
import { operand } from './operator.ts';
import { onRows, sizeOf } from './problem.ts';
import type { Attempt, Solving } from './strategy.ts';

const MOST_JOINED = 4;
const BEAM_WIDTH = 12;
/** A condition that settles less of what is left is likely to be a coincidence. */
const LEAST_GAIN = { share: 0.2, rows: 3 };
/** About the size of whatever settles the other rows. */
const USUAL_REST = 40;

/** Some conditions, and the rows of the verdict that none of them settles. */
interface Cover {
  conditions: Condition[];
  open: bigint;
}

function countOf(rows: bigint): number {
  return rows.toString(2).replaceAll('0', '').length;
}

function spellCover({ goal }: Solving, conditions: readonly Condition[], verdict: boolean): string {
  const code = conditions.map((each) => each.code).join(verdict ? '||' : '&&');
  const isBoolean = goal.problem.isCondition || conditions.every((each) => each.isBoolean);
  return isBoolean ? code : `!!(${code})`;
}

/** Offers each cover that leaves no row open, and gives the best single condition. */
function beamSearch(solving: Solving, verdict: boolean, effort: Effort): Condition | undefined {
  const conditions = conditionsFor(solving, verdict, effort);
  const bits = solving.goal.problem.outputs.map((output) => Number(output === verdict));
  const all = BigInt(`0b${bits.reverse().join('')}`);
  const worth = (cover: Cover): number =>
    countOf(all ^ cover.open) /
    (sizeOf(spellCover(solving, cover.conditions, verdict)) + USUAL_REST);
  let beam: Cover[] = [{ conditions: [], open: all }];
  let best: Condition | undefined;
  for (let joined = 0; joined < MOST_JOINED; joined++) {
    const longer = beam.flatMap((cover) => {
      const least = Math.max(LEAST_GAIN.rows, LEAST_GAIN.share * countOf(cover.open));
      return conditions
        .filter(({ settled }) => countOf(settled & cover.open) >= least)
        .map((each) => ({
          conditions: [...cover.conditions, each],
          open: cover.open & ~each.settled,
        }));
    });
    effort.spend(100 * beam.length * conditions.length);
    for (const cover of longer.filter(({ open }) => open === 0n))
      solving.goal.offer(spellCover(solving, cover.conditions, verdict));
    beam = sortedBy(
      longer.filter(({ open }) => open !== 0n),
      (cover) => -worth(cover),
    ).slice(0, BEAM_WIDTH);
    best ??= beam[0]?.conditions[0];
  }
  return best;
}

/** One condition, and a search for a test of the other rows. */
function withRest(solving: Solving, first: Condition, verdict: boolean, effort: Effort): void {
  const { goal, solve } = solving;
  const rows = [...goal.problem.outputs.keys()].filter(
    (row) => !((first.settled >> BigInt(row)) & 1n),
  );
  const maxSize = goal.maxSize - sizeOf(first.code) - 2;
  const rest = solve({ ...onRows(goal.problem, rows), isCondition: true, maxSize }, effort);
  if (rest === undefined) return;
  const second = { code: operand(rest), isBoolean: false, settled: 0n };
  goal.offer(spellCover(solving, [first, second], verdict));
}

/** A test as several, joined by `&&` or by `||`. */
export function* junctions(solving: Solving): Iterable<Attempt> {
  if (!(kindsOf(solving.goal.problem.outputs) & KINDS.boolean)) return;
  for (const verdict of [false, true]) {
    let best: Condition | undefined;
    const cover = (effort: Effort): void => {
      best = beamSearch(solving, verdict, effort);
    };
    yield { weight: 5, isQuick: true, run: cover };
    yield { weight: 2, run: (effort) => best && withRest(solving, best, verdict, effort) };
  }
}
