import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { string, withKid, withOp } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

const ALTERNATIVES: Readonly<Record<string, string>> = {
  forEach: 'map some',
  filter: 'map',
  flatMap: 'map',
  every: 'map',
  some: 'map find',
  find: 'map some',
  map: 'some every find flatMap',
  findLast: 'find',
  reduceRight: 'reduce',
  substring: 'slice substr',
  substr: 'slice',
  splice: 'slice',
  slice: 'at',
  charAt: 'at',
  codePointAt: 'charCodeAt',
  fromCodePoint: 'fromCharCode',
  includes: 'match',
  startsWith: 'match',
  endsWith: 'match',
  indexOf: 'search',
  lastIndexOf: 'indexOf search',
  matchAll: 'match',
  replaceAll: 'replace',
  test: 'exec',
  padStart: 'padEnd',
  trimEnd: 'trim',
  trimStart: 'trim',
  toSorted: 'sort',
  toReversed: 'reverse',
  reverse: 'sort',
  shift: 'pop',
  unshift: 'push',
  entries: 'keys',
  values: 'keys',
  toLocaleLowerCase: 'toLowerCase',
  toLocaleUpperCase: 'toUpperCase',
  toString: 'join',
  getUTCDay: 'getDay',
  getUTCDate: 'getDate',
  getUTCMonth: 'getMonth',
  getUTCFullYear: 'getFullYear',
  toISOString: 'toJSON',
};

export default {
  name: 'swap-method',
  summary: 'Call a method with a shorter name that does as well.',
  examples: [
    ['a.forEach(f)', 'a.map(f)'],
    ['s.includes(t)', 's.match(t)'],
    ['a?.b', 'a.b'],
  ],
  on: ['member'],
  *apply({ node }: SiteOf<'member'>): Iterable<Rewrite> {
    const [, key] = node.kids;
    if (node.op === '?.') yield withOp(node, '');
    if (key.kind !== 'string' || !Object.hasOwn(ALTERNATIVES, key.value)) return;
    for (const method of ALTERNATIVES[key.value]?.split(' ') ?? [])
      yield withKid(node, 1, string(method));
  },
} satisfies Rule<'member'>;
