import {
  array,
  binary,
  call,
  make,
  member,
  NONE,
  type Node,
  name,
  number,
  type Of,
  string,
  withOp,
} from '../syntax/node.ts';
import { print, same } from '../syntax/print.ts';
import { evaluate, plus } from './constant.ts';
import { methodCall } from './functions.ts';
import { spreadOf } from './loops.ts';

export type Entry = readonly [key: Node, value: Node];

/** The keys and values of an object, unless it has a spread or a method. */
export function propertiesOf({ kids }: Of<'object'>): Entry[] | undefined {
  return kids.every((kid) => kid.kind === 'property') ? kids.map((kid) => kid.kids) : undefined;
}

/** The names of an object's fields, if that is all that it has. */
export function fieldsOf(node: Node): string[] | undefined {
  const keys = node.kind === 'object' ? propertiesOf(node)?.map(([key]) => key) : undefined;
  return keys?.every((key) => key.kind === 'string') ? keys.map((key) => key.value) : undefined;
}

const MOST_SLOTS = 64;

/** A list that is indexed, or a string if each of its items is one character. */
export function lookupIn(slots: readonly (Node | undefined)[], index: Node): Node {
  const items = Array.from(slots, (slot) => slot ?? NONE);
  const letters = items.map((item) => (item.kind === 'string' ? item.value : ''));
  const isText = letters.every((letter, at) => letter.length === 1 || items[at] === NONE);
  return member(
    isText ? string(letters.map((letter) => letter || ' ').join('')) : array(items),
    index,
  );
}

/** A table with small whole keys as a list, from zero or from its first key. */
export function denseLookups(entries: readonly Entry[], subject: Node): Node[] {
  const keys = entries.map(([key]) => Number(evaluate(key)));
  const low = Math.min(...keys);
  if (!keys.every(Number.isInteger) || Math.max(...keys) - low > MOST_SLOTS) return [];
  return [...new Set([0, low])]
    .filter((first) => first <= low && low - first < MOST_SLOTS)
    .map((first) => {
      const slots: Node[] = [];
      for (const [position, key] of keys.entries())
        slots[key - first] ??= (entries[position] as Entry)[1];
      return lookupIn(slots, plus(subject, -first));
    });
}

/** Ways to turn a key into a number: the code, and the same in this process. */
const READINGS: readonly [(key: Node) => Node, (key: string) => number][] = [
  [(key) => key, Number],
  [(key) => methodCall(key, 'charCodeAt', []), (key) => key.charCodeAt(0)],
  [(key) => call(name('parseInt'), [key, number(36)]), (key) => Number.parseInt(key, 36)],
];

/** The smallest list that `key % first % second` indexes without mixing up different values. */
function hashed(keys: readonly number[], values: readonly Node[], subject: Node): Node | undefined {
  const classes = values.map((value) => values.findIndex((other) => same(other, value)));
  for (let size = new Set(classes).size; size < Math.min(MOST_SLOTS, keys.length * 2 + 2); size++) {
    for (let first = size; first < 200; first++) {
      const slots: number[] = [];
      const fits = keys.every((key, position) => {
        const slot = (key % first) % size;
        slots[slot] ??= classes[position] as number;
        return slots[slot] === classes[position];
      });
      if (!fits) continue;
      const reduced = binary('%', subject, number(first));
      return lookupIn(
        slots.map((each) => values[each]),
        first === size ? reduced : binary('%', reduced, number(size)),
      );
    }
  }
  return undefined;
}

const known = new Map<string, Node[]>();

/** A table with any keys as a list, found through a search in a string or through a hash. */
export function keyedLookups(entries: readonly Entry[], subject: Node): Node[] {
  const id = [...entries.flat(), subject].map(print).join();
  const found = known.get(id) ?? [...findKeyedLookups(entries, subject)];
  known.set(id, found);
  return found;
}

function* findKeyedLookups(entries: readonly Entry[], subject: Node): Iterable<Node> {
  const keys = entries.map(([key]) => String(evaluate(key)));
  const values = entries.map(([, value]) => value);
  for (const position of keys.every((key) => key.length === 1) ? [-1] : [0, 1, 2]) {
    const letters = keys.map((key) => key[Math.max(0, position)] ?? '');
    if (new Set(letters).size < keys.length || letters.includes('')) continue;
    const letter = position < 0 ? subject : member(subject, number(position));
    if (position >= 0) {
      const table = letters.map((each, index) =>
        make('property', '', [string(each), values[index] as Node]),
      );
      yield member(make('object', '', table), letter);
    }
    for (const method of ['search', 'indexOf']) {
      const index = methodCall(string(letters.join('')), method, [letter]);
      yield* [index, lookupIn(values, index), plus(index, 1)];
    }
  }
  for (const [spell, read] of READINGS) {
    const numbers = keys.map(read);
    const found =
      numbers.every((each) => Number.isInteger(each) && each >= 0) &&
      hashed(numbers, values, spell(subject));
    if (found) yield found;
  }
}

/** The key and the variable of each part of a pattern. */
export function bindingsOf(pattern: Node): (readonly [key: Node, variable: Node])[] | undefined {
  if (pattern.kind === 'object') return propertiesOf(pattern);
  const isPlain =
    pattern.kind === 'array' && pattern.kids.every((kid) => kid === NONE || kid.kind === 'name');
  return isPlain ? pattern.kids.map((kid, at) => [number(at), kid]) : undefined;
}

const SEPARATORS = [...'0123456789,| '];

/** A list of constants as a string, or as a string to split. */
export function* shorterLists(items: readonly Node[]): Iterable<Node> {
  const values = items.map((item) => (item === NONE ? '' : evaluate(item)));
  if (items.length < 2 || values.includes(undefined)) return;
  const texts = values.map(String);
  if (items.every((item, index) => item === NONE || [...(texts[index] ?? '')].length === 1)) {
    const text = string(texts.map((each) => each || ' ').join(''));
    yield* [text, spreadOf(text)];
  }
  const separator = SEPARATORS.find((each) => !texts.join('').includes(each));
  if (!separator || items.length < 4) return;
  const isDigit = /\d/.test(separator);
  const split = methodCall(string(texts.join(separator)), 'split', [
    isDigit ? number(Number(separator)) : string(separator),
  ]);
  yield withOp(split, '`');
}
