import type { Value } from '../../values/value.ts';
import { isMissing, isSame, KINDS, kindsOf } from './kinds.ts';
import { type Problem, readableIn, variableName } from './problem.ts';
import { leaf, type Term } from './term.ts';

/** What a callback may read of a list or a text, given its own item and index. */
type Reading<Whole> = [
  template: string,
  cost: number,
  read: (whole: Whole, index: number, item: Value) => Value,
];

function countIn(list: readonly Value[], item: Value): number {
  return list.filter((each) => each === item).length;
}

const AROUND_THE_ITEM: Reading<Value[]>[] = [
  ['WHOLE[INDEX-1]', 2, (list, index) => list[index - 1]],
  ['WHOLE[INDEX+1]', 2, (list, index) => list[index + 1]],
  ['WHOLE.slice(0,INDEX)', 2, (list, index) => list.slice(0, index)],
  ['WHOLE.slice(INDEX+1)', 2, (list, index) => list.slice(index + 1)],
  ['WHOLE.slice(INDEX)', 3, (list, index) => list.slice(index)],
  ['WHOLE.slice(0,INDEX+1)', 3, (list, index) => list.slice(0, index + 1)],
  ['WHOLE.at(~INDEX)', 3, (list, index) => list.at(~index)],
  ['WHOLE.at(INDEX-1)', 3, (list, index) => list.at(index - 1)],
];
const SO_FAR: Reading<Value[]> = [
  'WHOLE.slice(0,INDEX+1).filter($x=>$x==ITEM).length',
  3,
  (list, index, item) => countIn(list.slice(0, index + 1), item),
];
const PARALLEL: Reading<Value[]> = ['WHOLE[INDEX]', 1, (list, index) => list[index]];
const IN_A_LIST: Reading<Value[]> = [
  'WHOLE.filter($x=>$x==ITEM).length',
  3,
  (list, _, item) => countIn(list, item),
];
const IN_A_TEXT: Reading<string>[] = [
  ['WHOLE.split(ITEM).length', 3, (text, _, item) => text.split(item as string).length],
  [
    'WHOLE.toLowerCase().split(ITEM.toLowerCase()).length',
    4,
    (text, _, item) => text.toLowerCase().split((item as string).toLowerCase()).length,
  ],
];

/** The whole without the item, and turned to start at it. */
const REARRANGED_TEXT: Reading<string>[] = [
  [
    'WHOLE.slice(0,INDEX)+WHOLE.slice(INDEX+1)',
    3,
    (text, index) => text.slice(0, index) + text.slice(index + 1),
  ],
  [
    'WHOLE.slice(INDEX)+WHOLE.slice(0,INDEX)',
    3,
    (text, index) => text.slice(index) + text.slice(0, index),
  ],
];
const OTHER_ITEMS: Reading<Value[]> = [
  'WHOLE.filter(($x,$i)=>$i!=INDEX)',
  3,
  (list, index) => list.toSpliced(index, 1),
];
/** In a matrix: the two diagonals. */
const IN_THE_ITEM: Reading<Value[]>[] = [
  ['ITEM[INDEX]', 2, (_, index, item) => (item as Value[])[index]],
  ['ITEM.at(~INDEX)', 2, (_, index, item) => (item as Value[]).at(~index)],
];
/** With a count, which takes the item's place: a window, and the item that far on around the end. */
const BY_A_COUNT: Reading<Value[]>[] = [
  [
    'WHOLE.slice(INDEX,INDEX+ITEM)',
    2,
    (list, index, count) => list.slice(index, index + Number(count)),
  ],
  [
    'WHOLE[(INDEX+ITEM)%WHOLE.length]',
    3,
    (list, index, count) => list[(index + Number(count)) % list.length],
  ],
  [
    'WHOLE.at((INDEX-ITEM)%WHOLE.length)',
    3,
    (list, index, count) => list.at((index - Number(count)) % list.length),
  ],
];

/** What callbacks often read beside their item: its neighbours, what precedes it, how often it occurs. */
export function surroundingsOf(problem: Problem, rows: readonly Value[][]): Term[] {
  const { itemAt: at } = problem;
  const reads = readableIn(problem);
  if (at === undefined || !reads.includes(at + 2)) return [];
  const indexAt = at + 1;
  const kindsAt = (index: number): number => kindsOf(rows.map((inputs) => inputs[index]));
  function termOf<Whole>(
    [template, cost, read]: Reading<Whole>,
    whole: number,
    item: number,
  ): Term {
    const names = { WHOLE: whole, ITEM: item, INDEX: indexAt };
    const term = leaf(
      template.replace(/WHOLE|ITEM|INDEX/g, (name) =>
        variableName(names[name as keyof typeof names]),
      ),
      cost,
      (inputs) => read(inputs[whole] as Whole, inputs[indexAt] as number, inputs[item]),
      rows,
    );
    // The neighbour that an end lacks only makes comparisons false.
    const present = kindsOf(term.values.filter((value) => !isMissing(value)));
    return {
      ...term,
      kinds: term.kinds | (present & (KINDS.scalar | KINDS.numeric | KINDS.number)),
    };
  }
  const outer = reads.filter((index) => index < at && kindsAt(index) & KINDS.sequence);
  const [texts, lists] = [KINDS.text, KINDS.list].map((kind) =>
    outer.filter((index) => kindsAt(index) & kind),
  ) as [number[], number[]];
  const isAsLong = (index: number): boolean =>
    rows.every((inputs) => Object(inputs[index]).length === Object(inputs[at + 2]).length);
  // A text that was spread into the list is sliced in its place.
  const spread = texts.find((index) =>
    rows.every((inputs) => isSame([...(inputs[index] as string)], inputs[at + 2])),
  );
  const counts = reads.filter((index) => index < at && kindsAt(index) & KINDS.count);
  const itemKinds = kindsAt(at);
  return [
    ...outer.filter(isAsLong).map((index) => termOf(PARALLEL, index, at)),
    ...AROUND_THE_ITEM.map((each) => termOf(each, spread ?? at + 2, at)),
    ...(spread === undefined
      ? [termOf(OTHER_ITEMS, at + 2, at)]
      : REARRANGED_TEXT.map((each) => termOf(each, spread, at))),
    ...counts.flatMap((index) => BY_A_COUNT.map((each) => termOf(each, spread ?? at + 2, index))),
    ...(itemKinds & KINDS.list ? IN_THE_ITEM.map((each) => termOf(each, at + 2, at)) : []),
    ...(itemKinds & KINDS.scalar
      ? [termOf(SO_FAR, at + 2, at), ...lists.map((index) => termOf(IN_A_LIST, index, at))]
      : []),
    ...(itemKinds & KINDS.text
      ? texts.flatMap((index) => IN_A_TEXT.map((each) => termOf(each, index, at)))
      : []),
  ];
}
