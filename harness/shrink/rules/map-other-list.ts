import { numberOf } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { callbackCall, labelOf, mentions, methodCall, receiverOf } from '../rewrite/functions.ts';
import { listsIndexedBy } from '../rewrite/iterations.ts';
import { substitute } from '../rewrite/logic.ts';
import { spreadOf, unspread } from '../rewrite/loops.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { arrow, member, NONE, type Node, type Of, withKid, withOp } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Site, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'map-other-list',
  summary:
    'Go through the list that a callback looks up, or through the keys instead of the entries.',
  examples: [
    ['[...Array(n)].map((x,i)=>b[i]*2)', 'b.map((a,i)=>a*2)'],
    ['a.map((x,i)=>x+b[i]*b[i])', 'b.map((c,i)=>a[i]+c*c)'],
    [
      'Object.entries(o).sort((a,b)=>b[1]-a[1]).map(([k,v])=>k+v)',
      'Object.keys(o).sort((a,b)=>o[b]-o[a]).map(k=>k+o[k])',
    ],
  ],
  reach: 'structural',
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    if (labelOf(site.node) === 'entries') yield* overKeys(site);
    const found = callbackCall(site.node, 'map', 'flatMap', 'some', 'every', 'forEach');
    const [element, index] = found?.callback.kids[0].kids ?? [];
    if (!found || !element || !index) return;
    const [params, body] = found.callback.kids;
    const item = context.fresh();
    for (const list of listsIndexedBy(index, body)) {
      if (mentions(list, element) || same(list, unspread(found.receiver))) continue;
      const looking = substitute(body, element, member(unspread(found.receiver), index));
      const callback = arrow(
        [item, ...params.kids.slice(1)],
        substitute(looking, member(list, index), item),
      );
      for (const source of [list, spreadOf(list)])
        yield methodCall(source, labelOf(site.node), [callback, ...found.extras]);
    }
  },
} satisfies Rule<'call'>;

/** A callback for entries as one for keys. */
function takingKeys({ kids: [params, body] }: Of<'arrow'>, object: Node, count: number): Node {
  let code = body;
  const keys = params.kids.map((parameter, at) => {
    if (at >= count) return parameter;
    const [first = NONE, value = js`${parameter}[1]`] =
      parameter.kind === 'array' ? parameter.kids : [parameter];
    const key = first === NONE ? value : first;
    code = substitute(substitute(code, js`${parameter}[0]`, key), value, member(object, key));
    return key;
  });
  return arrow(keys, code);
}

/** A chain of calls on `Object.entries`, up to the one that maps them or takes one. */
function* overKeys(site: SiteOf<'call'>): Iterable<Rewrite> {
  const object = site.node.kids[1] ?? NONE;
  let chain = js`Object.keys(${object})`;
  let at: Site = site;
  for (
    let user = at.parent?.parent;
    user?.node.kind === 'call' && receiverOf(user.node) === at.node;
    user = at.parent?.parent
  ) {
    const method = labelOf(user.node);
    const args = user.node.kids
      .slice(1)
      .map((arg) =>
        arg.kind === 'arrow' ? takingKeys(arg, object, /sort|reduce/.test(method) ? 2 : 1) : arg,
      );
    [chain, at] = [withOp(methodCall(chain, method, args), user.node.op), user];
    if (!/^(sort|filter|slice|reverse|find|reduce|pop)$/.test(method)) break;
  }
  yield [[at, chain]];
  // The key of the chosen entry is then the choice itself.
  const user = at.parent;
  if (user?.node.kind === 'member' && numberOf(user.node.kids[1]) === 0) yield [[user, chain]];
  if (user?.parent?.node.kind === 'member') yield [[user.parent, withKid(user.node, 0, chain)]];
}
