import { groupBy } from '../text/tally.ts';

export type Measures = [name: string, value: number][];

/** So many cases, evenly spread, stand for a longer list. */
export const CASES_SEEN = 24;

export function prefixed(prefix: string, measures: Measures): Measures {
  return measures.map(([name, value]) => [`${prefix} ${name}`, value]);
}

/** How often each name occurs, as a share of the total. */
export function sharesOf(prefix: string, names: string[], total: number = names.length): Measures {
  return [...groupBy(names, String)].map(([name, it]) => [`${prefix} ${name}`, it.length / total]);
}

/** The share of the first set that the second has too. */
export function overlapOf<Item>(some: Set<Item>, others: Set<Item>): number {
  let count = 0;
  for (const item of some) if (others.has(item)) count++;
  return count / (some.size || 1);
}

/** The classes of a text's characters. Each sign is a class of its own. */
export function alphabetOf(text: string): Set<string> {
  const start = text.slice(0, 600).replace(/\s+/g, '');
  return new Set(
    start
      .replace(/\d+/g, '0')
      .replace(/[a-z]+/g, 'a')
      .replace(/[A-Z]+/g, 'A'),
  );
}
