import { evaluate, numberOf, plus } from '../rewrite/constant.ts';
import { type Context, isPropertyName, isTarget } from '../rewrite/context.ts';
import { ZERO } from '../rewrite/flow.ts';
import { callbackCall, labelOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { simplifiedSum } from '../rewrite/sums.ts';
import {
  denseLookups,
  type Entry,
  keyedLookups,
  propertiesOf,
  shorterLists,
} from '../rewrite/tables.ts';
import {
  array,
  assign,
  binary,
  make,
  member,
  NONE,
  type Node,
  number,
  type Of,
  series,
  string,
  unary,
  withOp,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

/** Small numbers as one digit each, above their minimum. */
function* digitLookups(items: readonly Node[], index: Node): Iterable<Node> {
  const values = items.map((item) => (item === NONE ? undefined : (numberOf(item) ?? Number.NaN)));
  const known = values.filter((value) => value !== undefined);
  if (known.length < 3 || !known.every(Number.isInteger)) return;
  const [low, high] = [Math.min(...known), Math.max(...known)];
  if (high - low > 9) return;
  const digits = (digit: (value: number) => number): Node =>
    member(string(values.map((value) => (value === undefined ? 0 : digit(value))).join('')), index);
  yield binary(
    '-',
    number(high),
    digits((value) => high - value),
  );
  yield plus(
    unary(
      '+',
      digits((value) => value - low),
    ),
    low,
  );
}

/** Single characters with empty texts at either end, as a string that the index can fall outside. */
function* characterLookups(items: readonly Node[], index: Node): Iterable<Node> {
  const texts = items.map((item) => (item === NONE ? '' : evaluate(item)));
  const first = texts.findIndex((text) => text !== '');
  const kept = texts.slice(first, texts.findLastIndex((text) => text !== '') + 1);
  if (
    kept.length < texts.length &&
    kept.every((text) => typeof text === 'string' && text.length === 1)
  )
    yield array([member(string(kept.join('')), plus(index, -first))]);
}

/** Powers of two that a callback divides by, as the distances of shifts. */
function* asExponents(list: Site, context: Context): Iterable<Rewrite> {
  const exponents = list.node.kids.map((kid) => Math.log2(numberOf(kid) ?? 0));
  const divisor = callbackCall(list.parent?.parent?.node ?? NONE, 'map')?.callback.kids[0].kids[0];
  if (!divisor || !exponents.every(Number.isInteger)) return;
  const shifts = context
    .reads(divisor)
    .flatMap(({ parent }): Edit[] =>
      parent?.node.op === '/' ? [[parent, withOp(parent.node, '>>')]] : [],
    );
  yield [[list, array(exponents.map(number))], ...shifts];
}

/** One row as a string would hide the table from the rules that take it apart. */
function isRowOfLongTable({ parent }: Site): boolean {
  const rows = parent?.node.kind === 'array' ? parent.node.kids : [];
  const isWide = (cell: Node): boolean => String(evaluate(cell)).length > 1;
  return rows.length > 3 && rows.some((row) => row.kind === 'array' && row.kids.some(isWide));
}

export default {
  name: 'compact-table',
  summary: 'Shorten a table: an object to a list, a list to a string, long keys to a hash of them.',
  examples: [
    ['x={0:"a",1:"bb",3:"c"}[n]', 'x=["a","bb",,"c"][n]'],
    ['["a","b","c"][n]', '"abc"[n]'],
    ['["one","two","six","ten"]', '"one0two0six0ten".split(0)'],
    ['[31,28,31,30][n]', '31-"0301"[n]'],
    ['x={a:5,b:7,c:9}[k]', 'x=[5,7,9]["abc".search(k)]'],
    ['for([a,b]of[[5,"V"],[1,"I"]])c(a,b)', 'for(b in d={V:5,I:1})a=d[b],c(a,b)'],
    ['[256,16,1].map(d=>n/d&15)', '[8,4,0].map(d=>n>>d&15)'],
    ['x={N:1,E:0,S:-1,W:0}[k]', 'x=(k=="N")-(k=="S")'],
    ['["Jan","Feb","Mar"].indexOf(m)', '"JanFebMar".search(m)/3'],
    ['["","K","M"][n]+"B"', '["KM"[n-1]]+"B"'],
  ],
  on: ['array', 'object', 'member', 'each'],
  *apply(
    site: SiteOf<'array' | 'object' | 'member' | 'each'>,
    context: Context,
  ): Iterable<Rewrite> {
    const { node } = site;
    if (isTarget(site)) return;
    if (node.kind === 'array' && !isRowOfLongTable(site))
      yield* [...shorterLists(node.kids), ...asExponents(site, context)];
    if (node.kind === 'each') yield* withPairsAsObject(node, context.fresh());
    const entries = entriesOf(node.kind === 'member' ? node.kids[0] : node);
    if (node.kind === 'object' && entries)
      yield* denseLookups(entries, ZERO)
        .slice(0, 1)
        .flatMap((lookup) => lookup.kids.slice(0, 1));
    if (node.kind === 'member' && labelOf(node) === 'indexOf') yield* positionLookups(site);
    if (node.kind !== 'member' || isPropertyName(site.kids[1] as Site)) return;
    const [table, key] = node.kids;
    if (table.kind === 'array')
      yield* [...digitLookups(table.kids, key), ...characterLookups(table.kids, key)];
    if (entries)
      yield* [
        ...denseLookups(entries, key),
        ...keyedLookups(entries, key),
        ...sparseLookups(entries, key),
      ];
  },
} satisfies Rule<'array' | 'object' | 'member' | 'each'>;

/** A table without its commonest value, or as tests if it is nearly all zeros. */
function* sparseLookups(entries: readonly Entry[], key: Node): Iterable<Node> {
  const countOf = (value: Node): number => entries.filter(([, other]) => same(other, value)).length;
  const [common = NONE] = entries.map(([, value]) => value).sort((a, b) => countOf(b) - countOf(a));
  const rest = entries.filter(([, value]) => !same(value, common));
  if (countOf(common) < 2 || rest.length === 0) return;
  const lookup = member(
    make(
      'object',
      '',
      rest.map((entry) => make('property', '', entry)),
    ),
    key,
  );
  yield* [binary('||', lookup, common), binary('??', lookup, common)];
  if (numberOf(common) !== 0 || rest.length > 2) return;
  const terms = rest.map(([each, value]) => js`(${key}==${each})*${value}`);
  yield simplifiedSum(
    terms.reduce((sum, term) => binary('+', sum, term)),
    true,
  );
}

/** The position of a word in a list, from a search in one string or from a table. */
function* positionLookups({ node, parent }: Site): Iterable<Rewrite> {
  const [list = NONE, key] = [node.kids[0], parent?.node.kids[1]];
  if (!parent || !key || list.kind !== 'array' || !list.kids.every((kid) => kid.kind === 'string'))
    return;
  const words = list.kids.map(({ value }) => value);
  const width = Math.max(...words.map(({ length }) => length));
  const text = string(
    words
      .map((word) => word.padEnd(width))
      .join('')
      .trimEnd(),
  );
  const entries = list.kids.map((word, at): Entry => [word, number(at)]);
  for (const code of [js`${text}.search(${key})/${number(width)}`, ...keyedLookups(entries, key)])
    yield [[parent, code]];
}

function entriesOf(table: Node): Entry[] | undefined {
  const entries = table.kind === 'object' ? propertiesOf(table) : undefined;
  const isPlain =
    entries && entries.length > 1 && entries.every(([key]) => evaluate(key) !== undefined);
  return isPlain ? entries : undefined;
}

/** A loop over a list of pairs as one over the keys of an object, or over two lists. */
function* withPairsAsObject(loop: Of<'each'>, table: Node): Iterable<Node> {
  const [target, source, body] = loop.kids;
  const isPair = (node: Node): node is Of<'array'> & { kids: readonly [Node, Node] } =>
    node.kind === 'array' && node.kids.length === 2;
  if (!isPair(target) || source.kind !== 'array' || !source.kids.every(isPair)) return;
  for (const [keySlot, valueSlot] of [
    [0, 1],
    [1, 0],
  ] as const) {
    const [key, value] = [target.kids[keySlot], target.kids[valueSlot]];
    const object = make(
      'object',
      '',
      source.kids.map(({ kids }) => make('property', '', [kids[keySlot], kids[valueSlot]])),
    );
    const lookup = member(table, key);
    for (const code of [series([assign(value, lookup), body]), substitute(body, value, lookup)]) {
      yield make('each', 'in', [key, assign(table, object), code]);
    }
  }
}
