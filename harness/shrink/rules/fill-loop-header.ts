import { flattened } from '../rewrite/loops.ts';
import type { Pattern, Rewrite, Rule } from '../rewrite/rule.ts';
import {
  binary,
  isExpression,
  LISTS,
  lastOf,
  NONE,
  type Node,
  series,
  spliced,
  stepsOf,
  withKid,
  withKids,
} from '../syntax/node.ts';
import { isAt, type Site, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'fill-loop-header',
  summary: 'Use `for`, and move steps into and between the three slots of its header.',
  examples: [
    ['while(a)b', 'for(;a;)b'],
    ['i=0;for(;a;)b', 'for(i=0;a;)b'],
    ['for(;a;)b(),c()', 'for(;a;c())b()'],
    ['for(;a;){for(;b;)c;d()}', 'for(;a;d())for(;b;)c'],
    ['for(;a;){j=0;for(;b;)c}', 'for(;a;)for(j=0;b;)c'],
    ['for(;i;i--)b', 'for(;i--;)b'],
    ['for(;a;c())for(;b;)d()', 'for(;a;)b?d():c()'],
  ],
  patterns: [
    ['while($a)$body', 'for(;$a;)$body'],
    ['do $body;while($a)', 'for(;$a;)$body', '$body;for(;$a;)$body'],
    ['do $b;while($a)', 'for(;$b,$a;);'],
    ['$a;for($b of $c)$body', 'for($b of($a,$c))$body'],
    ['for(;$a;)$body;$b', 'for(;$a||!$b;)$body'],
    ['for($body1;$a>=$b;$a-=$b)$id+=$c', '$body1;$id+=$c.repeat($a/$b),$a%=$b'],
    ['for($body1;$a>=$b;)$id+=$c,$a-=$b', '$body1;$id+=$c.repeat($a/$b),$a%=$b'],
    ['for($id2=0;$id2<$a;$id2++)$id+=$c', '$id+=$c.repeat($a)'],
    ...['for(;$id.length<$a;)', 'while($id.length<$a)'].flatMap((head): Pattern[] => [
      [`${head}$id=$b+$id`, '$id=$id.padStart($a,$b)'],
      [`${head}$id+=$b`, '$id=$id.padEnd($a,$b)'],
    ]),
    ['for($body1;$id.length<$a;)$id=$b+$id', '$body1;$id=$id.padStart($a,$b)'],
  ],
  on: ['for', ...LISTS],
  *apply(site: Site): Iterable<Rewrite> {
    if (isAt(site, 'for')) {
      yield* rearranged(site);
      const single = flattened(site.node);
      if (single) yield single;
      return;
    }
    const { node } = site;
    for (const [index, step] of node.kids.entries()) {
      const previous = node.kids[index - 1];
      const isOpen = step.kind === 'for' && step.kids[0].kind !== 'declare';
      if (isOpen && previous && isExpression(previous)) {
        yield spliced(node, index - 1, 2, withKid(step, 0, series([previous, step.kids[0]])));
      }
    }
  },
} satisfies Rule;

function* rearranged(site: SiteOf<'for'>): Iterable<Node> {
  const [init, test, update, body] = site.node.kids;
  const loop = (...slots: (readonly Node[])[]): Node =>
    withKids(site.node, [init, ...slots.map(series)]);
  const [tests, updates, steps] = [stepsOf(test), stepsOf(update), stepsOf(body)];
  const [first = NONE] = steps;
  const last = lastOf(steps);
  if (init !== NONE) yield series([init, withKid(site.node, 0, NONE)]);
  if (isExpression(last)) yield loop(tests, [last, ...updates], steps.slice(0, -1));
  if (isExpression(first)) {
    yield loop(tests, [...updates, first], steps.slice(1));
    yield loop([first, ...tests], updates, steps.slice(1));
    yield loop([binary('&&', test, first)], updates, steps.slice(1));
  }
  if (update !== NONE) {
    yield loop(tests, updates.slice(1), [...steps, ...updates.slice(0, 1)]);
    yield loop(
      tests,
      steps.every(isExpression) ? steps : [],
      steps.every(isExpression) ? updates : [...updates, ...steps],
    );
    yield loop([lastOf(updates)], updates.slice(0, -1), steps);
  }
  if (tests.length > 1) yield loop(tests.slice(1), updates, [...tests.slice(0, 1), ...steps]);
}
