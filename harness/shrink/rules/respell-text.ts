import { isTarget, isValue } from '../rewrite/context.ts';
import { labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { forEach } from '../rewrite/rule.ts';
import { concatenation, partsOfText } from '../rewrite/text.ts';
import { make, NONE, type Node, number, string, withOp } from '../syntax/node.ts';
import type { Site, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'respell-text',
  summary: 'Choose between templates, `+` and `join`, and convert to text with `+""`.',
  examples: [
    ['`${a}th`', 'a+"th"'],
    ['"("+a+", "+b+")"', '`(${a}, ${b})`'],
    ['["a",b,"c"].join("\\n")', '`a\n${b}\nc`'],
    ['String(n)', 'n+""'],
    ['a+","+b', '[a,b]'],
  ],
  patterns: [
    ['($a&&$str)+$b', '$a?$str+$b:$b', '$not($a)?$b:$str+$b'],
    ['String($a)', '$a+""', '`${$a}`'],
    ['$a.toString()', '$a+""', '`${$a}`'],
    ['$a.toString($str)', '$a+""'],
    ['$a.toString(10)', '$a+""'],
    ['$a.join(",")', '$a+""', '$a.join()'],
    ['$a.join()', '$a+""'],
    ['$a+""', '`${$a}`', '[$a]', '$a+[]'],
    ['$a+""+$b', '[$a]+$b'],
    ['`${$a}${$b}`', '[$a]+$b', '$a+[$b]'],
    ['$a+","+$b', '[$a,$b]'],
    ['$a||""', '[$a]'],
    ['$a??""', '[$a]'],
    ['$a.repeat($b)', '"".padEnd($b,$a)', '"".padEnd($b)', '$a.padEnd($b,$a)'],
    ['$a+$b.repeat($c)', '$a.padEnd($c,$b)', '$a.padEnd($c+1,$b)'],
    ['$a+$b.repeat($c-$a.length)', '$a.padEnd($c,$b)'],
    ['$b.repeat($c-$a.length)+$a', '$a.padStart($c,$b)'],
    ['" ".repeat($a)+$b', '$b.padStart($a)', '$b.padStart($a+1)'],
    ['Array($a+1).join($b)', '$b.repeat($a)'],
    ['Array($a).fill($b).join("")', '$b.repeat($a)'],
    ['Array($a).fill($b).join($c)', '($b+$c).repeat($a)'],
    ['($a+"").padStart(2,$b)', '$a>9?$a:"0"+$a', '($a>9?"":"0")+$a', '("0"+$a).slice(-2)'],
    ['`${$a}`.padStart(2,$b)', '$a>9?$a:"0"+$a', '("0"+$a).slice(-2)'],
    ['$a<10?"0"+$a:$a', '$a>9?$a:"0"+$a'],
    ['$a.charCodeAt($rest)', 'Buffer($a)[0]'],
    ['$a.charCodeAt($b)', 'Buffer($a)[$b]'],
    ['String.fromCharCode($rest)', 'Buffer([$rest])', 'Buffer([$rest])+""'],
    ['Buffer.from($rest)', 'Buffer($rest)'],
    ['[...$a].map($id=>$id.charCodeAt($rest))', 'Buffer($a)', '[...Buffer($a)]'],
    ['$a.toLowerCase()==$b.toLowerCase()', '$a==$b'],
    ...forEach('toUpperCase toLowerCase', (method) => [
      [`$a.${method}()+$b.${method}()`, `($a+$b).${method}()`],
    ]),
    ['$a?$b.toUpperCase():$b.toLowerCase()', '$b[`to${$a?"Upp":"Low"}erCase`]()'],
    ['$a?$b.toLowerCase():$b.toUpperCase()', '$b[`to${$a?"Low":"Upp"}erCase`]()'],
    ['$a.repeat($b.filter($id=>$c).length)', '$b.map($id=>$c?$a:"").join("")'],
    ['$a.repeat($b.length)', '$b.replace(/./g,$a)'],
    ['$a.padStart($num)', '" "+$a'],
    ['$a.map($id=>$id.toString(16).padStart(2,$b)).join("")', 'Buffer($a).toString`hex`'],
    [
      '$a.map($id=>$id.toString(16).padStart(2,$b).toUpperCase()).join("")',
      'Buffer($a).toString`hex`.toUpperCase()',
    ],
    ['$a.toUpperCase().padStart($rest)', '$a.padStart($rest).toUpperCase()'],
    ['($a?$str1:$str2)+$str', '$a?$fold($str1+$str):$fold($str2+$str)'],
  ],
  on: ['template', 'binary', 'call', 'string', 'array'],
  *apply(site: SiteOf<'template' | 'binary' | 'call' | 'string' | 'array'>): Iterable<Rewrite> {
    const { node } = site;
    if (node.kind === 'string') {
      if (/^(0|[1-9]\d{0,14})$/.test(node.value) && isValue(site)) yield number(Number(node.value));
      return;
    }
    const parts = partsOf(site);
    if (
      !parts ||
      (node.kind !== 'array' &&
        !parts.some((part) => part.kind === 'string') &&
        node.kind !== 'template')
    )
      return;
    yield concatenation(parts);
    yield make('template', '', parts);
    // The pieces at either end are often cheaper outside the template.
    for (let cut = 1; cut < parts.length; cut++) {
      if (cut > 2 && cut < parts.length - 2) continue;
      yield concatenation([...parts.slice(0, cut), make('template', '', parts.slice(cut))]);
      yield concatenation([make('template', '', parts.slice(0, cut)), ...parts.slice(cut)]);
    }
  },
} satisfies Rule<'template' | 'binary' | 'call' | 'string' | 'array'>;

function partsOf(site: Site): Node[] | undefined {
  const { node } = site;
  const joined = (list: Node, separator: Node): Node[] =>
    list.kids.flatMap((item, index) => {
      const pieces =
        item.kind === 'spread'
          ? [withOp(methodCall(item.kids[0], 'join', [separator]), '`')]
          : partsOfText(item);
      return index === 0 ? pieces : [separator, ...pieces];
    });
  // A list of lines may do as text.
  if (node.kind === 'array')
    return node.kids.length > 1 &&
      !isTarget(site) &&
      !node.kids.includes(NONE) &&
      site.parent?.node.kind !== 'member'
      ? joined(node, string('\n'))
      : undefined;
  if (node.kind !== 'call')
    return node.op === '' || node.op === '+' ? partsOfText(node) : undefined;
  const list = labelOf(node) === 'join' ? receiverOf(node) : NONE;
  return list.kind === 'array' && !list.kids.includes(NONE)
    ? joined(list, node.kids[1] ?? string(','))
    : undefined;
}
