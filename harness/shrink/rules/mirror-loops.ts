import { numberOf, plus } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { bare, callbackCall, labelOf, mentions, receiverOf } from '../rewrite/functions.ts';
import { countedLoop, rangeLength } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { array, assign, LISTS, lastOf, NONE, type Node, spliced, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Site } from '../syntax/walk.ts';
import { contains } from '../syntax/walk.ts';

/** Rows for a range and then the same rows backwards, as a recursion that wraps each around the rest. */
function* unfolded(site: Site, context: Context): Iterable<Rewrite> {
  const [first = NONE, second = NONE, more] = site.node.kids.map((kid) =>
    kid.kind === 'spread' ? kid.kids[0] : NONE,
  );
  const half = bare(first);
  const isMirror =
    mentions(second, half) &&
    contains(second, (node) => /^(reverse|toReversed)$/.test(labelOf(node)));
  const definition = isMirror && !more && context.writes(half)[0]?.parent;
  const mapping = definition && callbackCall(lastOf(definition.node.kids), 'map');
  const length = mapping && rangeLength(mapping.receiver);
  if (!definition || !mapping || !length) return;
  const [
    {
      kids: [, counter = context.fresh(2)],
    },
    row,
  ] = mapping.callback.kids;
  const [self, kept] = [context.fresh(1, 'f'), context.fresh()];
  const inner = js`${self}(${counter}+1)`;
  const isMiddleShared = contains(second, (node) => labelOf(node) === 'slice');
  const codes = isMiddleShared
    ? [
        js`${counter}<${plus(length, -1)}?[${kept},...${inner},${kept}]:[${kept}]`,
        js`${counter}<${plus(length, -1)}?${kept}+"\\n"+${inner}+"\\n"+${kept}:${kept}`,
      ]
    : [js`${counter}<${length}?[${kept},...${inner},${kept}]:[]`];
  const join = labelOf(site.parent?.node ?? NONE) === 'join' ? site.parent?.parent : undefined;
  for (const code of codes) {
    const isText = lastOf(code.kids) === kept;
    const rows = js`(${self}=(${counter},${kept}=${row})=>${code})(0)`;
    yield [
      [(isText && join) || site, rows],
      [definition, undefined],
    ];
  }
}

export default {
  name: 'mirror-loops',
  summary: 'Merge a loop that counts up with a like one that counts back down.',
  examples: [
    ['for(i=1;i<=n;i++)c(i);for(j=n-1;j>0;j--)c(j)', 'for(a=-n;++a<n;)i=a<0?n+a:n-a,c(i)'],
    [
      'for(i=1;i<=n;i++)s+=c(i);for(j=n-1;j>0;j--)s+=c(j)',
      's+=(f=(i,a=c(i))=>i<n?a+f(i+1)+a:a)(1)',
    ],
    [
      't=[...Array(n)].map((x,i)=>g(i));c([...t,...t.reverse().slice(1)])',
      'c((f=(i,a=g(i))=>i<n-1?[a,...f(i+1),a]:[a])(0))',
    ],
    ['for(i=1;i<n;i++)c(i);for(i=n;i>0;i--)c(i)', 'for(a=-n;++a<n;)i=a<0?n+a:n-a,c(i)'],
  ],
  reach: 'structural',
  on: [...LISTS, 'array'],
  *apply(site: Site, context: Context): Iterable<Rewrite> {
    const { node } = site;
    if (node.kind === 'array') return yield* unfolded(site, context);
    const loops = node.kids.map(countedLoop);
    for (const [index, up] of loops.entries()) {
      const down = loops[index + 1];
      const first = up && numberOf(up.start);
      if (!up || !down || up.step < 0 || down.step > 0 || first === undefined) continue;
      const { counter, body } = up;
      // Either loop may have the middle round.
      const top = same(down.start, up.end) ? up.end : plus(up.end, -1);
      const [count, other] = [plus(top, 1 - first), context.fresh()];
      const merged = (code: Node): Node =>
        spliced(node, index, 2, ...up.setup, ...down.setup, code);
      yield merged(
        js`for(${other}=-${count};++${other}<${count};){${counter}=${other}<0?${top}+${other}:${top}-${other};${body}}`,
      );
      const self = context.fresh(1, 'f');
      const unfolding = (row: Node, around: (inner: Node) => Node, middle: Node): Node =>
        js`(${self}=(${counter},${other}=${row})=>${counter}<${top}?${around(js`${self}(${counter}+1)`)}:${middle})(${up.start})`;
      if (body.op === '+=') {
        const rows = unfolding(body.kids[1], (inner) => js`${other}+${inner}+${other}`, other);
        yield merged(withKid(body, 1, rows));
      } else if (labelOf(body) === 'push') {
        const rows = unfolding(
          lastOf(body.kids),
          (inner) => js`[${other},...${inner},${other}]`,
          array([other]),
        );
        yield merged(assign(receiverOf(body), rows));
      }
    }
  },
} satisfies Rule;
