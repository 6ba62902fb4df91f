import { type Context, isSpare, isTarget } from '../rewrite/context.ts';
import { loopTarget, ZERO } from '../rewrite/flow.ts';
import { isName, labelOf, methodCall, nameOf, receiverOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  array,
  assign,
  lastOf,
  make,
  member,
  NONE,
  name,
  number,
  string,
  withKid,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import {
  applyEdits,
  type Edit,
  replaceAt,
  type Site,
  type SiteOf,
  sitesOf,
} from '../syntax/walk.ts';

const LIST_METHODS = new Map([
  ['has', 'includes'],
  ['add', 'push'],
]);

/** What one use of a Map or a Set becomes on a plain object. */
function onObject(read: Site, isSet: boolean): Edit | undefined {
  const object = read.node;
  const user = read.parent as Site;
  const keys = methodCall(name('Object'), 'keys', [object]);
  const [first, second] = user.node.kind === 'each' ? loopTarget(user.node).kids : [];
  if (first && second)
    return [
      user,
      js`for(${first} in ${object})${substitute(lastOf(user.node.kids), second, member(object, first))}`,
    ];
  if (user.node.kind === 'spread' || user.node.kind === 'each') {
    return [read, isSet ? keys : methodCall(name('Object'), 'entries', [object])];
  }
  if (user.node.kind !== 'member' || !user.parent) return undefined;
  const method = labelOf(user.node);
  if (method === 'size') return [user, member(keys, string('length'))];
  const [, key = NONE, value = number(1)] = user.parent.node.kids;
  const entry = member(object, key);
  if (method === 'get' || method === 'has') return [user.parent, entry];
  if (method === 'set' || method === 'add') return [user.parent, assign(entry, value)];
  if (method === 'delete') return [user.parent, assign(entry, ZERO)];
  return ['keys', 'values', 'entries'].includes(method)
    ? [user.parent, methodCall(name('Object'), method, [object])]
    : undefined;
}

/** A Set that is only added to and searched, as a list. */
function* asList(site: Site, context: Context): Iterable<Rewrite> {
  const variable = nameOf(site);
  const methods = (variable ? context.reads(variable) : []).map(({ parent }): Edit | undefined => {
    const method = LIST_METHODS.get(labelOf(parent?.node ?? NONE));
    return parent && method ? [parent, withKid(parent.node, 1, string(method))] : undefined;
  });
  if (methods.length > 0 && methods.every((edit) => edit !== undefined))
    yield [[site, site.node.kids[1] ?? array([])], ...methods];
}

/** A Set that gets the same items as some list, as that list. */
function* asOtherList(site: Site, context: Context): Iterable<Rewrite> {
  const uses = context.reads(nameOf(site) ?? NONE).flatMap(({ parent }) => parent?.parent ?? []);
  const [added] = uses.filter(({ node }) => labelOf(node) === 'add');
  const twin = context.sites.find(
    ({ node }) =>
      node.kind === 'call' &&
      labelOf(node) === 'push' &&
      same(lastOf(node.kids), lastOf(added?.node.kids ?? [])),
  );
  if (!twin || !site.parent || !isSpare(site.parent)) return;
  const edits = uses.map(
    (use): Edit => [
      use,
      labelOf(use.node) === 'has'
        ? methodCall(receiverOf(twin.node), 'includes', use.node.kids.slice(1))
        : isSpare(use)
          ? undefined
          : number(1),
    ],
  );
  yield [[site.parent, undefined], ...edits];
}

export default {
  name: 'collection-to-object',
  summary: 'Use a plain object for a `Map` or a `Set`.',
  examples: [
    ['m=new Map;m.set(k,m.get(k)+1)', 'm={};m[k]=m[k]+1'],
    ['s=new Set;s.has(x)||s.add(x)', 's={};s[x]||(s[x]=1)'],
    ['new Set([1,2]).has(x)', '[1,2].includes(x)'],
    ['s=new Set(a);s.has(x)||s.add(x)', 's=a;s.includes(x)||s.push(x)'],
    [
      's=new Set;for(x of a)s.has(x)||(s.add(x),r.push(x),c())',
      'for(x of a)r.includes(x)||(r.push(x),c())',
    ],
  ],
  patterns: [
    ['new Set($a).has($b)', '$a.includes($b)'],
    ['new Map($a).get($b)', 'Object.fromEntries($a)[$b]'],
    ['[...new Set($a)].length', 'new Set($a).size'],
  ],
  reach: 'structural',
  on: ['new', 'call'],
  *apply(site: SiteOf<'new' | 'call'>, context: Context): Iterable<Rewrite> {
    const [maker, source] = site.node.kids;
    const isSet = isName(maker, 'Set');
    const isLiteral =
      source?.kind === 'array' &&
      source.kids.every((each) => isSet || (each.kind === 'array' && each.kids.length === 2));
    if (!isSet && !isName(maker, 'Map') && labelOf(site.node) !== 'fromEntries') return;
    if (isSet) yield* [...asList(site, context), ...asOtherList(site, context)];
    if (source && !isLiteral) return;
    const properties = (source?.kids ?? []).map((each) =>
      make(
        'property',
        '',
        isSet ? [each, number(1)] : [each.kids[0] ?? NONE, each.kids[1] ?? NONE],
      ),
    );
    const object = make('object', '', properties);
    const variable = nameOf(site);
    if (site.node.kind === 'call') yield object;
    if (site.node.kind === 'call' || !variable) return;
    // One use may hold another, so they are rewritten from the inside out.
    let tree = applyEdits(context.root, [[site, object]]);
    for (let left = context.reads(variable).length - 1; left >= 0; left--) {
      const reads = sitesOf(tree).filter(
        (each) => isName(each.node, variable.name) && !isTarget(each),
      );
      const edit = reads[left] && onObject(reads[left] as Site, isSet);
      if (edit?.[1]) tree = replaceAt(edit[0], edit[1]);
    }
    yield [[context.root, tree]];
  },
} satisfies Rule<'new' | 'call'>;
