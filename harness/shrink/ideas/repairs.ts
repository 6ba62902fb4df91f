// An idea that was found on common inputs often fails only on an empty or an extreme one. The
// search only shortens code that passes, so it would lose the idea for want of a few bytes.
import type { Runnable } from '../../languages/convention.ts';
import type { Value } from '../../values/value.ts';
import { arrowAt, entryOf } from '../rewrite/functions.ts';
import { compile, js } from '../rewrite/pattern.ts';
import type { Pattern } from '../rewrite/rule.ts';
import { sortedBy } from '../search/random.ts';
import { isExpression, lastOf, type Node, raw } from '../syntax/node.ts';
import { parse } from '../syntax/parse.ts';
import { print } from '../syntax/print.ts';
import { replaceAt, type Site, sitesOf } from '../syntax/walk.ts';
import { literalFor } from '../synthesis/conversions.ts';
import { candidateOf } from '../workers/starts.ts';

const MOST_LITERALS = 2;
const LONGEST_LITERAL = 20;

const PATTERNS: Pattern[] = [
  ['$a.match($b)', '$a.match($b)||[]', '$a.match($b)||[0]', '$a.match($b)||[""]'],
  ['$a.match(/\\d+/g)', '$a.split(/\\D/)'],
  ['$a.match(/\\w+/g)', '$a.split(/\\W+/)'],
  ['Math.max(...$a)', 'Math.max(0,...$a)'],
  ['eval($a)', '~~eval($a)', 'eval($a)||0', 'eval($a)??1'],
  ['$a.reduce($b)', '$a.reduce($b,0)'],
  ['$a.sort()', '$a.sort((x,y)=>x-y)'],
  ['$a.repeat($b)', '$a.repeat(Math.max($b,0))'],
  ['$a.indexOf($b)', '$a.lastIndexOf($b)'],
  ['$a.replace($str,$b)', '$a.replaceAll($str,$b)'],
  ['$a|0', 'Math.floor($a)', 'Math.trunc($a)'],
  ['$a>>1', 'Math.floor($a/2)'],
  ['$a<$b', '$a<=$b'],
  ['$a>$b', '$a>=$b'],
];
const REWRITERS = PATTERNS.map(compile);

/** The regex with one repeat, anchor or flag more or less strict. */
function nearRegexes(literal: string): string[] {
  const end = literal.lastIndexOf('/');
  const [source, flags] = [literal.slice(1, end), literal.slice(end + 1)];
  const swapped = [...source.matchAll(/(?<![\\([])[+*]/g)].map(
    ({ 0: sign, index }) =>
      source.slice(0, index) + (sign === '+' ? '*' : '+') + source.slice(index + 1),
  );
  return [
    ...[...swapped, `^${source}`, `${source}$`, `${source}\\b`].map((it) => `/${it}/${flags}`),
    ...[...'gis'].filter((flag) => !flags.includes(flag)).map((flag) => literal + flag),
  ];
}

/** The function's result, with a fixed answer where it is missing or an input is tiny. */
function guarded(root: Site, answers: Node[]): Node[] {
  const inputs: Node[] = [];
  let site: Site | undefined;
  for (let arrow = entryOf(root); arrow; arrow = arrowAt(site)) {
    inputs.push(...arrow.node.kids[0].kids.filter(({ kind }) => kind === 'name'));
    site = arrow.kids[1];
  }
  if (!site || !isExpression(site.node)) return [];
  const [result, body] = [site, site.node];
  const tests = inputs.flatMap((it) => [it, js`${it}>1`, js`${it}.length`, js`${it}.length>1`]);
  const forms = [...answers, ...inputs.slice(0, 1)].flatMap((answer) => [
    js`${body}||${answer}`,
    js`${body}??${answer}`,
    ...tests.map((test) => js`${test}?${body}:${answer}`),
  ]);
  return forms.map((form) => replaceAt(result, form));
}

/** Small changes that may make the code give the `wanted` outputs that it missed. Shortest first. */
export function repairsOf(runnable: Runnable, wanted: readonly Value[]): Runnable[] {
  const candidate = candidateOf({ ...runnable, steps: [] });
  if (!candidate) return [];
  const { tree, convention } = candidate;
  const sites = sitesOf(tree);
  const local = sites.flatMap((site) => {
    const { node } = site;
    const found =
      node.kind === 'regex' ? nearRegexes(node.source).map((it) => raw('regex', it)) : [];
    for (const { kinds, rewrite } of REWRITERS)
      if (kinds.includes(node.kind)) rewrite(node, undefined, found);
    return found.map((each) => replaceAt(site, each));
  });
  const answers = [...new Set(wanted.flatMap((output) => literalFor(output) ?? []))]
    .filter(({ length }) => length <= LONGEST_LITERAL)
    .slice(0, MOST_LITERALS)
    .map((literal) => lastOf(parse(`(${literal})`).kids));
  const scripts = new Set(
    [...local, ...guarded(sites[0] as Site, answers)].map((each) => print(each)),
  );
  return sortedBy([...scripts], ({ length }) => length).map((script) => ({ script, convention }));
}
