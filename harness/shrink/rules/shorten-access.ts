import { evaluate } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { callbackCall, labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { substitute } from '../rewrite/logic.ts';
import { unspread } from '../rewrite/loops.ts';
import { forEach, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { concatenation, partsOfText } from '../rewrite/text.ts';
import { arrow, member, type Node, raw, withKid } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'shorten-access',
  summary:
    'Index instead of calling: `s[i]` for `charAt`, `at(-1)` or `pop()` for the last element.',
  examples: [
    ['s.charAt(i)', 's[i]'],
    ['(n+"").includes(7)', '/7/.test(n)'],
    ['a[a.length-1]', 'a.at(-1)'],
    ['s.slice(0,s.length-1)', 's.slice(0,-1)'],
    ['a.map((x,i)=>a[i]+1)', 'a.map((x,i)=>x+1)'],
  ],
  patterns: [
    ['$b[$str].call($a,$rest)', '$a[$str]($rest)'],
    ['$a[$str].bind($a)($rest)', '$a[$str]($rest)'],
    ['Object.create($a)', '$a', '({})'],
    ...forEach('== ===', (equal) => [
      [
        `$a${equal}[...$a].reverse().join("")`,
        '$a+""==$a.reverse()',
        '[...$a]+""==[...$a].reverse()',
      ],
      [`$a.join($rest)${equal}$b.join($rest2)`, '$a+""==$b+""'],
    ]),
    ['[...$id=$a].reverse().join("")==$id', '($id=[...$a])+""==$id.reverse()'],
    ['$a.indexOf($b)==$a.lastIndexOf($b)', '!$a.split($b)[2]', '$a.split($b).length<3'],
    ['$a.slice($b).some($id=>$id==$c)', '$a.includes($c,$b)'],
    ['$a.some($id=>$b+$id==$c)', '$a.includes($c-$b)'],
    ['$a.slice($b).includes($c)', '$a.includes($c,$b)'],
    ...forEach('charAt at', (method) => [[`$a.${method}($b)`, '$a[$b]']]),
    ['$a[$a.length-$b]', '$a.at(-$b)'],
    ['$a[$a.length-1]', '$a.pop()', '$a.slice(-1)'],
    ['$a[$a.length-1-$b]', '$a.at(~$b)'],
    ['$a[$a.length+~$b]', '$a.at(~$b)', '$a.pop()'],
    ['$a.at(-1)', '$a.pop()'],
    ['$a.at(~$b)', '$a.pop()'],
    ['$a.length-$b', '-$b'],
    ['$a.slice($b,$b+1)', '$a[$b]'],
    ['$a.slice(0,1)', '$a[0]'],
    ['$a.slice($b,$b+$c)', '$a.substr($b,$c)', '$a.slice($b,$b+=$c)', '$a.splice(0,$c)'],
    ['$a.slice(0,$b)', '$a.splice(0,$b)'],
    ['$a.shift()', '$a[0]'],
    ['$a[$a.indexOf(Math.min(...$a))]', '$a.sort(($new,$new1)=>$new-$new1)[0]'],
    ['$a[$a.indexOf(Math.max(...$a))]', '$a.sort(($new,$new1)=>$new1-$new)[0]'],
    ['$a.slice(0,$b)+$a.slice($b+1)', '$a.replace($a[$b],"")'],
    ...forEach('match includes', (method) => [
      [`$id.${method}($b)?$f($id.replace($d,$c)):$e`, '$id==($id=$id.replace($b,$c))?$e:$f($id)'],
    ]),
    ['$a[$b].charCodeAt($rest)', '$a.charCodeAt($b)'],
    ['$a.reverse()[0]', '$a.pop()'],
    ['$a.includes($b)', '~$a.indexOf($b)', '$a.match($b)', '~$a.search($b)', '$a[$b]'],
    ['~$a.indexOf($b)', '$a.includes($b)', '$a.match($b)'],
    ['$a.indexOf($b)>=0', '$a.includes($b)'],
    ['$a.indexOf($b)<0', '!$a.includes($b)', '!$a.match($b)'],
    ['!$a.includes($b)', '$a.indexOf($b)<0', '$a.search($b)<0'],
    ['$a.startsWith($b)', '!$a.indexOf($b)', '$a[0]==$b', '!$a.search($b)'],
    ['$a.endsWith($b)', '$a.at(-1)==$b'],
    ['$a.match($re)', '$re.test($a)', '$re.exec($a)'],
    ['$re.test($a)', '$a.match($re)'],
    ['($a.match($re)||[]).length', '$a.split($re).length-1'],
    ['($a.match($re)??[]).length', '$a.split($re).length-1'],
    ['$a.hasOwnProperty($b)', '$b in $a', '$a[$b]'],
    ['Object.hasOwn($a,$b)', '$b in $a', '$a[$b]'],
    ['JSON.stringify($a)==JSON.stringify($b)', '$a+""==$b'],
    ['$a.join($rest)==$b.join($rest2)', '$a+""==$b'],
    ['$a==[...$a].reverse().join($rest)', '[...$a].reverse().join``==$a'],
    ['JSON.parse($a)', 'eval($a)'],
    ['$a.match($re)?.length??0', '$a.split($re).length-1'],
    ['[...$a].map($id=>$b+=$re.test($id),$rest)|$b', '$a.split($re).length-1'],
    ['$a.map($id=>$b+=$re.test($id),$rest)|$b', '$a.split($re).length-1'],
    ['[...$a].filter($id=>$re.test($id)).length', '$a.split($re).length-1'],
    ['($id1,$id2,$id3)=>$a', '(...$new)=>$subst($a,[$id1,$id2,$id3],$new)'],
    ['($id1,$id2)=>$a', '(...$new)=>$subst($a,[$id1,$id2],$new)'],
    ...forEach('slice substring', (method) => [
      [`$a.${method}($num1,$num2)`, '$a.substr($num1,$fold($num2-$num1))'],
    ]),
    ['$a.substr($b,2)', '$a[$b]+$a[$b+1]', '$a[$b]+$a[++$b]'],
    ['$a.slice($b,$b+2)', '$a[$b]+$a[$b+1]'],
    ['$a.slice(0,2)', '$a[0]+$a[1]'],
    ['$a.repeat($b).length', '$b'],
    ['[...$a.slice($b),...$a.slice(0,$c)]', '[...$a.splice($b),...$a]'],
    ['$a.slice($b).concat($a.slice(0,$c))', '[...$a.splice($b),...$a]'],
    [
      '[...$a.slice(0,$b),...$a.slice($b+1)]',
      '$a.toSpliced($b,1)',
      '$a.filter($new=>$new!=$a[$b])',
    ],
    ['$a.slice($num)[$b]', '$a[$sum($b+$num)]'],
    ['$a[$c.length+~$b]', '$a.at(~$b)'],
    ['$a[$c-1-$b]', '$a.at(~$b)'],
    ['$a[$id+~$b]', '$a.at(~$b)'],
    ['~($id=$a)?$id:-1', '$a'],
    ['$a.slice(0,$b)+$c+$a.slice($b+1)', '$a.replace($a[$b],$c)', '[...$a].with($b,$c).join``'],
    ['[...$a.slice(0,$b),$c,...$a.slice($b+1)]', '$a.with($b,$c)'],
    ['$a.slice(0,-1).reverse()', '$a.reverse().slice(1)'],
    ['Object.values($a)', '$a', '$a.flat()'],
  ],
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const [, wanted] = site.node.kids;
    const word = wanted && /^(includes|match)$/.test(labelOf(site.node)) && evaluate(wanted);
    // A regex turns its subject into text.
    if (word !== false && word !== undefined && /^\w+$/.test(String(word))) {
      const subject = partsOfText(receiverOf(site.node)).filter((part) => evaluate(part) !== '');
      yield methodCall(raw('regex', `/${word}/`), 'test', [concatenation(subject)]);
    }
    const found = callbackCall(
      site.node,
      'map',
      'filter',
      'some',
      'every',
      'find',
      'flatMap',
      'forEach',
      'findIndex',
    );
    if (!found) return;
    const [params, body] = found.callback.kids;
    const [element = context.fresh(), index = context.fresh(1), whole] = params.kids;
    const list = unspread(found.receiver);
    const rewritten = (all: readonly Node[], code: Node): Node =>
      withKid(site.node, 1, arrow(all, code));
    yield rewritten(params.kids, substitute(body, member(list, index), element));
    if (whole) yield rewritten([element, index], substitute(body, whole, list));
    const alias = list.kind === 'assign' ? list.kids[0] : found.receiver;
    if (!whole && print(alias).length > 1)
      yield rewritten(
        [element, index, context.fresh(2)],
        substitute(body, alias, context.fresh(2)),
      );
  },
} satisfies Rule<'call'>;
