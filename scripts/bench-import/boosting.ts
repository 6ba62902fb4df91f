import { type Features, type Model, priorOf, type Tree } from '../../harness/paste/choose/trees.ts';
import { Random } from '../../harness/shrink/search/random.ts';

/** The readings of one text. They share one softmax with declining, which scores 0. */
export interface Group {
  rows: { features: Features; isWanted: boolean }[];
  weight: number;
}

const SETTINGS = {
  trees: 600,
  depth: 5,
  rate: 0.1,
  /** Shrinks the leaves that few rows vouch for. */
  penalty: 5,
  /** The share of the features that a node tries, each at one random threshold. */
  featureShare: 0.25,
  /** A feature of fewer texts would only learn them by heart. */
  leastTexts: 25,
};

/** One feature's value in every row, and the thresholds that are worth trying. */
type Column = { name: string; values: Float32Array; thresholds: number[] };

function toColumns(groups: Group[]): Column[] {
  const rows = groups.flatMap((group) => group.rows);
  const texts = new Map<string, number>();
  for (const group of groups) {
    const present = group.rows.flatMap((row) => [...row.features].filter(([, value]) => value));
    for (const name of new Map(present).keys())
      texts.set(name, (texts.get(name) ?? 0) + Math.min(1, group.weight));
  }
  const names = [...texts.keys()].filter((name) => (texts.get(name) ?? 0) >= SETTINGS.leastTexts);
  const columns = new Map(names.sort().map((name) => [name, new Float32Array(rows.length)]));
  for (const [at, { features }] of rows.entries())
    for (const [name, value] of features) columns.get(name)?.fill(value || 0, at, at + 1);
  return [...columns].map(([name, values]) => {
    const sorted = values.filter(Boolean).sort();
    const quantiles = Array.from({ length: 16 }, (_, at) => sorted[(at * sorted.length) >> 4] ?? 0);
    // Just under a value, so that rounding cannot put it on either side.
    const below = quantiles.map((it) => Number((it - Math.abs(it) / 150).toPrecision(3)));
    return { name, values, thresholds: [...new Set([0, ...below])] };
  });
}

/** Boosts randomised trees for the likelihood of any wanted row, or of declining if there is none. */
export function boost(groups: Group[]): Model {
  const random = new Random(1);
  const columns = toColumns(groups);
  const scores = Float64Array.from(
    groups.flatMap(({ rows }) => rows),
    (row) => priorOf(row.features),
  );
  const [slopes, curves] = [scores.slice(), scores.slice()];
  const used: string[] = [];

  /** Sets each row's derivatives, and draws the rows that the next tree learns from. */
  function differentiate(): number[] {
    const drawn: number[] = [];
    let start = 0;
    for (const { rows, weight } of groups) {
      const odds = rows.map((_, at) => Math.exp(scores[start + at]!));
      const total = odds.reduce((sum, it) => sum + it, 1);
      const wanted = odds.reduce((sum, it, at) => sum + (rows[at]?.isWanted ? it : 0), 0);
      for (const [at, own] of odds.entries()) {
        const chance = own / total;
        const slope = weight * (chance - (rows[at]?.isWanted ? own / wanted : 0));
        const curve = weight * chance * (1 - chance);
        // A row that is nearly settled takes part only now and then, and then counts for more.
        const rate = Math.min(1, 0.002 + 10 * Math.max(Math.abs(slope), curve));
        slopes[start + at] = slope / rate;
        curves[start + at] = curve / rate;
        if (random.chance(rate)) drawn.push(start + at);
      }
      start += rows.length;
    }
    return drawn;
  }

  function sumsOf(
    rows: number[],
    values: Float32Array | Float64Array,
    threshold: number,
  ): [slope: number, curve: number] {
    let [slope, curve] = [0, 0];
    for (const row of rows) {
      if (values[row]! <= threshold) continue;
      slope += slopes[row]!;
      curve += curves[row]!;
    }
    return [slope, curve];
  }

  /** Grows a tree on the `drawn` rows, and adds its leaves to the scores of all that `reach` it. */
  function grow(drawn: number[], reach: Int32Array, depth: number): Tree {
    const [slope, curve] = sumsOf(drawn, columns[0]!.values, Number.NEGATIVE_INFINITY);
    const worth = (g: number, h: number): number =>
      h > 0.5 ? g ** 2 / (h + SETTINGS.penalty) : Number.NaN;
    let best: [Column, number] | undefined;
    let most = worth(slope, curve) + 1.5;
    for (const column of columns.filter(() => depth > 0 && random.chance(SETTINGS.featureShare))) {
      const threshold = column.thresholds[Math.floor(random.next() * column.thresholds.length)]!;
      const [g, h] = sumsOf(drawn, column.values, threshold);
      const gain = worth(g, h) + worth(slope - g, curve - h);
      if (gain > most) [most, best] = [gain, [column, threshold]];
    }
    if (!best) {
      const leaf = Number(((-SETTINGS.rate * slope) / (curve + SETTINGS.penalty)).toFixed(3));
      for (const row of reach) scores[row]! += leaf;
      return leaf;
    }
    const [{ name, values }, threshold] = best;
    if (!used.includes(name)) used.push(name);
    let low = 0;
    for (let at = 0; at < reach.length; at++) {
      const row = reach[at]!;
      if (values[row]! > threshold) continue;
      reach[at] = reach[low]!;
      reach[low++] = row;
    }
    return [
      used.indexOf(name),
      threshold,
      grow(
        drawn.filter((row) => values[row]! <= threshold),
        reach.subarray(0, low),
        depth - 1,
      ),
      grow(
        drawn.filter((row) => values[row]! > threshold),
        reach.subarray(low),
        depth - 1,
      ),
    ];
  }

  const all = Int32Array.from(scores.keys());
  const trees = Array.from({ length: SETTINGS.trees }, () =>
    grow(differentiate(), all.slice(), SETTINGS.depth),
  );
  return { features: used, trees };
}
