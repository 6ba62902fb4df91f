import { ZERO } from '../rewrite/flow.ts';
import { methodCall } from '../rewrite/functions.ts';
import { forEach, type Pattern, type Rewrite, type Rule } from '../rewrite/rule.ts';
import {
  binary,
  make,
  member,
  type Node,
  number,
  raw,
  string,
  unary,
  withKid,
} from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'shorten-comparison',
  summary: 'Compare with fewer characters: `<1` for `==0`, `>9` for `>=10`, `<` between strings.',
  examples: [
    ['x%n==0', 'x%n<1'],
    ['x>=10', 'x>9'],
    ['c=="b"', 'c>"a"'],
    ['a.length==0', '!a[0]'],
    ['a.indexOf(x)!=-1', '~a.indexOf(x)'],
    ['c>="A"&&c<="Z"', '/[A-Z]/.test(c)'],
  ],
  patterns: [
    ...forEach('| ||', (or) => [
      [`$a==0${or}$a==$b`, '!($a%$b)', '$a%$b<1'],
      [`$c${or}$a==0${or}$a==$b`, '$c|$a%$b<1'],
      [`$a==0${or}$b==0${or}$a==$c${or}$b==$d`, '!($a%$c&&$b%$d)'],
      [`$a==0${or}$b==0`, '!($a*$b)'],
      [`$a==$b${or}$a==-$b`, '$a*$a==$b*$b'],
      [`$a==$num${or}$a==$num2`, '$a%$fold($num2-$num)==$fold($num%($num2-$num))'],
    ]),
    ...forEach('& &&', (and) => [
      [
        `$a>=$num1${and}$a<=$num2`,
        '$a>$fold($num1-1)&$a<$fold($num2+1)',
        '($a/$fold($num2-$num1+1)|0)==$fold($num1/($num2-$num1+1)|0)',
        '($a/10|0)==$fold($num1/10|0)',
      ],
      [`$a%$num1<1${and}$a%$num2<1`, '$a%$fold($num1*$num2)<1'],
    ]),
    ['$a==$num', '$a<$fold($num+1)', '$a>$fold($num-1)', '!$a', '!($a-$num)', '$a&$num'],
    ['$a!=$num', '$a>$num', '$a<$num'],
    ['$a>=$num', '$a>$fold($num-1)'],
    ['$a<=$num', '$a<$fold($num+1)'],
    ['$num>=$a', '$a<$fold($num+1)'],
    ['$num<=$a', '$a>$fold($num-1)'],
    ['$a<$num', '$a<=$fold($num-1)', '!$a'],
    ['$a>$num', '$a>=$fold($num+1)', '$a-$num'],
    ['$a<=$b', '$a<$b+1', '$a-1<$b'],
    ['$a>=$b', '$a+1>$b', '$a>$b-1'],
    ['$a<$b+1', '$a<=$b'],
    ['$a<=$b-1', '$a<$b'],
    ['$a>=$b+1', '$a>$b'],
    ['$a+1<=$b', '$a<$b'],
    ['$a-$b>0', '$a>$b'],
    ['$a-$b<0', '$a<$b'],
    ['$a!=-1', '~$a'],
    ['$a>-1', '~$a'],
    ['$a>=0', '~$a', '$a+1', '1/$a'],
    ['$a==-1', '!~$a', '$a<0'],
    ['$a%2==0', '~$a&1', '~$a%2'],
    ['$a%2<1', '~$a&1', '~$a%2'],
    ['$a<=Math.sqrt($b)', '$a*$a<=$b', '$a<$b'],
    ['$a<=$b**.5', '$a*$a<=$b', '$a<$b'],
    ['$a*$a<=$b', '$a<$b'],
    ['$a.length', '$a[0]', '$a+""', '1/$a[0]', '$a>""'],
    ['!$a.length', '$a==""', '$a<1', '!$a[0]'],
    ['$a.length==0', '!$a[0]', '$a==""', '!$a'],
    ['$a.length>$num', '$a[$num]', '1/$a[$num]'],
    ['$a.length<$num', '!$a[$fold($num-1)]'],
    ['$a.length==$num', '!$a[$num]'],
    ['$a.length>$b.length', '$a[$b.length]'],
    ['$a.length<$b.length', '$b[$a.length]'],
    ['$a.length>=$b', '$a[$b-1]'],
    ['$a in $b', '$b[$a]'],
    ['$a==undefined', '!$a', '$a==null', '!(1/$a)'],
    ['$a!=undefined', '$a', '$a!=null', '1/$a', '$a+1'],
    [
      'typeof $a==$str',
      '$a.map',
      '$a.big',
      '$a.at',
      '!$a.at',
      '+$a===$a',
      '1/$a',
      '$a[0]',
      '!$a[0]',
    ],
    ['$a==$a.toUpperCase()', '$a<"a"', '$a<{}'],
    ['$a.toUpperCase()==$a', '$a<"a"', '$a<{}'],
    ['$a==$a.toLowerCase()', '$a>"Z"', '$a>{}'],
    ['$a.toLowerCase()==$a', '$a>"Z"', '$a>{}'],
    ['$a!=$a.toLowerCase()', '$a<"a"', '$a<{}'],
    ['$a!=$a.toUpperCase()', '$a>"Z"', '$a>{}'],
    ['/[A-Z]/.test($a)', '$a<{}'],
    ['/[a-z]/.test($a)', '$a>{}'],
    ['$re.test($a)', '1/$a', '$a>"9"', '$a>0', '$a>" "'],
    ...forEach('& &&', (and) => [
      [
        `$a>$num1${and}$a<$num2`,
        '($a-$num1)*($num2-$a)>0',
        '$a-$fold($num1+1)>>>0<$fold($num2-$num1-1)',
      ],
      [`$a>=$str1${and}$a<=$str2`, '$a<=$str2', '$a>=$str1'],
    ]),
    ...['$a.length<$b?$c:$d', '$b>$a.length?$c:$d', '$a.length>=$b?$d:$c'].map(
      (from): Pattern => [from, '$a[$sum($b-1)]?$d:$c', '1/$a[$sum($b-1)]?$d:$c'],
    ),
    ['$a.length<=$b', '!$a[$b]'],
    ['$a.length>$b', '$a[$b]', '$b in $a'],
    ['$a.length+$b.length', '($a+$b).length'],
    ['$a.length+1+$b.length', '($a+0+$b).length'],
  ],
  on: ['binary'],
  *apply({ node }: SiteOf<'binary'>): Iterable<Rewrite> {
    const [left, right] = node.kids;
    if (right.kind === 'string' && /^[=!<>]=?=?$/.test(node.op)) {
      const shifted = (by: number): Node =>
        string(String.fromCharCode(Math.max(0, right.value.charCodeAt(0) + by)));
      yield* [binary('>', left, shifted(-1)), binary('<', left, shifted(1))];
      for (const bound of [shifted(0), make('object', '', []), ZERO, number(1)])
        yield* [binary('<', left, bound), binary('>', left, bound)];
      if (/^\d+$/.test(right.value)) yield withKid(node, 1, number(Number(right.value)));
      yield* [
        unary('+', left),
        binary('/', number(1), left),
        member(left, number(right.value.length - 1)),
      ];
    }
    const isRange =
      left.op === '>=' &&
      right.op === '<=' &&
      left.kids[1]?.kind === 'string' &&
      right.kids[1]?.kind === 'string';
    if (isRange)
      yield methodCall(raw('regex', `/[${left.kids[1].value}-${right.kids[1].value}]/`), 'test', [
        left.kids[0],
      ]);
  },
} satisfies Rule<'binary'>;
