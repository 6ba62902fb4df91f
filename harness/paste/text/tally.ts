const MAX_REMEMBERED = 20_000;

/** Keeps a pure function's recent results. Every reader asks the same of the same cells. */
export function remembered<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (results.size > MAX_REMEMBERED) results.clear();
    return results.get(text) ?? (results.set(text, compute(text)).get(text) as Result);
  };
}

export function groupBy<Item, Key>(
  items: Item[],
  keyOf: (item: Item, at: number) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const [at, item] of items.entries()) {
    const key = keyOf(item, at);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function mostCommon<Item>(items: Item[]): Item | undefined {
  const groups = [...groupBy(items, (item) => item).values()];
  return groups.sort((left, right) => right.length - left.length)[0]?.[0];
}

/** The mean of a measure. For a test, that is the part of the items that pass it. */
export function share<Item>(
  items: Item[],
  measure: (item: Item, at: number) => number | boolean,
): number {
  return items.reduce((sum, item, at) => sum + Number(measure(item, at)), 0) / (items.length || 1);
}

export function takeUntil<Item>(items: Item[], ends: (item: Item, at: number) => boolean): Item[] {
  const end = items.findIndex(ends);
  return end < 0 ? items : items.slice(0, end);
}

/** The runs of items between those that fail a test. */
export function runsOf<Item>(
  items: Item[],
  belongs: (item: Item, at: number) => boolean,
): Item[][] {
  const runs: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    if (belongs(item, at)) runs.at(-1)?.push(item);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

/** Each item that passes a test, with those that follow it. Earlier ones are left out. */
export function cutBefore<Item>(
  items: Item[],
  starts: (item: Item, index: number) => boolean,
): [Item, ...Item[]][] {
  const parts: [Item, ...Item[]][] = [];
  for (const [index, item] of items.entries()) {
    if (starts(item, index)) parts.push([item]);
    else parts.at(-1)?.push(item);
  }
  return parts;
}

/** At most so many of the items, evenly spread. */
export function sampleOf<Item>(items: Item[], size: number): Item[] {
  const step = Math.ceil(items.length / size);
  return step > 1 ? items.filter((_, index) => index % step === 0) : items;
}
