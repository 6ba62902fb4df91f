import { withCharacterClass } from '../rewrite/classes.ts';
import { evaluate } from '../rewrite/constant.ts';
import { type Context, isStep } from '../rewrite/context.ts';
import { toExpression, ZERO } from '../rewrite/flow.ts';
import { isDefinition, labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { iterationsOf } from '../rewrite/iterations.ts';
import { negate } from '../rewrite/logic.ts';
import { unspread } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  arrow,
  assign,
  lastOf,
  NONE,
  type Node,
  number,
  series,
  stepsOf,
  unary,
} from '../syntax/node.ts';
import { type Edit, isWithin, type Site, type SiteOf } from '../syntax/walk.ts';

/** Each flag that some code sets to a constant, with the innermost test that leads there. */
function flagsIn(code: Node, test: Node): { flag: Node; value: Node; test: Node }[] | undefined {
  const [first = NONE, second = NONE, third = NONE] = code.kids;
  if (code.kids.length === 0) return [];
  if (isDefinition(code))
    return test === NONE || evaluate(second) === undefined
      ? undefined
      : [{ flag: first, value: second, test }];
  if (code.op === '||=' || code.op === '|=')
    return [{ flag: first, value: number(1), test: second }];
  const isChoice = code.kind === 'conditional' || code.op === '&&';
  if (code.kind !== 'sequence' && !isChoice && code.op !== '||') return undefined;
  const parts =
    code.kind === 'sequence'
      ? code.kids.map((kid) => flagsIn(kid, test))
      : [flagsIn(second, isChoice ? first : negate(first)), flagsIn(third, negate(first))];
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** A loop that only raises flags, as a search for each. */
function* withSearches(site: Site, context: Context): Iterable<Rewrite> {
  const [iteration] = iterationsOf(site.node, context);
  const code =
    iteration && toExpression(stepsOf(iteration.body), { end: NONE, continue: ZERO, break: ZERO });
  const flags = code && flagsIn(code, NONE);
  if (!iteration || !flags?.length) return;
  const { setup, list, params } = iteration;
  const searches = flags.map(({ flag, value, test }) => {
    const some = methodCall(list, 'some', [arrow(params, test)]);
    const [search = some] = withCharacterClass(some, unspread(list));
    return assign(flag, evaluate(value) ? search : unary('!', search));
  });
  const starts = flags.flatMap(({ flag }) =>
    context.writes(flag).flatMap(({ parent }) => parent ?? []),
  );
  const unset = starts.filter((start) => !isWithin(start, site) && isStep(start));
  yield [
    [site, series([...setup, ...searches])],
    ...unset.map((start): Edit => [start, undefined]),
  ];
}

export default {
  name: 'use-class',
  summary: 'Let a regex find the characters that a callback or a loop was testing one by one.',
  examples: [
    ['[...s].some(c=>c>="0"&&c<="9")', '/\\d/.test(s)'],
    ['[...s].every(c=>"abc".includes(c))', '!/[^abc]/.test(s)'],
    ['[...s].filter(c=>/[a-z]/.test(c))', 's.replace(/[^a-z]/g,"")'],
    ['[...s].map(c=>c>"9"?g(c):c)', 's.replace(/\\w/g,c=>g(c))'],
    ['a=b=0;for(x of s)x=="!"?a=1:x>y&&(b=1);c(a,b)', 'a=/[!]/.test(s),b=s.some(x=>x>y);c(a,b)'],
  ],
  reach: 'structural',
  on: ['call', 'for', 'each'],
  *apply(site: SiteOf<'call' | 'for' | 'each'>, context: Context): Iterable<Rewrite> {
    yield* withSearches(site, context);
    const list = receiverOf(site.node);
    const text =
      labelOf(list) === 'split' && evaluate(lastOf(list.kids)) === ''
        ? receiverOf(list)
        : unspread(list);
    if (text === list) return;
    const join = site.parent?.parent;
    for (const code of withCharacterClass(site.node, text))
      yield labelOf(code) === 'replace' && join && labelOf(join.node) === 'join'
        ? [[join, code]]
        : code;
  },
} satisfies Rule<'call' | 'for' | 'each'>;
