import { evaluate, literal, plus } from '../rewrite/constant.ts';
import { forEach, type Rewrite, type Rule } from '../rewrite/rule.ts';
import { simplifiedSum } from '../rewrite/sums.ts';
import { binary, type Node, number } from '../syntax/node.ts';
import { print } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'refactor-arithmetic',
  summary: 'Fold constants and rearrange arithmetic, as in `-~x` for `x+1`.',
  examples: [
    ['a+2*3', 'a+6'],
    ['(a+1)*b', '-~a*b'],
    ['a-b-1', 'a+~b'],
    ['a*c+b*c', '(a+b)*c'],
    ['a=a+b', 'a+=b'],
    ['a+=1', 'a++'],
    ['(2*a-1-(2*b+1))/2', 'a-b-1'],
    ['a%3600/60', 'a/60%60'],
  ],
  patterns: [
    ['$a*2+1', '$a-~$a'],
    ['2*$a+1', '$a-~$a'],
    ['$a*2-1', '$a+~-$a', '~-$a+$a'],
    ['($a|0)%$num', '$a%$num|0'],
    ['($a/$num1|0)*$num1', '$a-$a%$num1'],
    ['$a/$num1|0', '$a*$fold(1/$num1)|0'],
    ['$a-$b+$c', '$a+$c-$b'],
    ['$a>$num?$a-$num:$a', '$a-$num*($a>$num)'],
    ['$a+1', '-~$a', '++$a'],
    ['1+$a', '-~$a'],
    ['$a-1', '~-$a', '--$a'],
    ['-~$a', '$a+1'],
    ['~-$a', '$a-1'],
    ['$a-$b-1', '$a+~$b'],
    ['$a-1-$b', '$a+~$b'],
    ['$a+$b+1', '$a-~$b'],
    ['$a+-$b', '$a-$b'],
    ['$a- -$b', '$a+$b'],
    ['$a+ +$b', '$a-(-$b)', '+$b+$a'],
    ['$a+=+$b', '$a-=-$b'],
    ['-$a+$b', '$b-$a'],
    ['-$a-1', '~$a'],
    ['-($a-$b)', '$b-$a'],
    ['$a-($b-$c)', '$a-$b+$c'],
    ['$a-($b+$c)', '$a-$b-$c'],
    ['$a/($b*$c)', '$a/$b/$c'],
    ['~~$a+1', '-~$a'],
    ['$a-- -1', '--$a'],
    ['$a++ +1', '++$a'],
    ['($a||0)+1', '-~$a'],
    ['($a??0)+1', '-~$a'],
    ['$a?$a+1:1', '-~$a'],
    ['$a?$a++:$a=1', '$a=-~$a'],
    ['$a||0', '~~$a', '$a|0'],
    ['$a??0', '~~$a'],
    ['$b+($a||0)', '$b+$a||$b'],
    ['$b+~~$a', '$b+$a||$b'],
    ['$a|0', '~~$a', '+$a'],
    ['~~$a', '$a|0'],
    ['$a/2|0', '$a>>1'],
    ['$a/4|0', '$a>>2'],
    ['$a/8|0', '$a>>3'],
    ['$a>>1', '$a/2'],
    ['$a/2', '$a>>1'],
    ['$a*2', '$a+$a', '$a<<1'],
    ['2*$a', '$a+$a'],
    ['$a+$a', '$a*2'],
    ['$a*$a', '$a**2'],
    ['$a**2', '$a*$a'],
    ['2**$a', '1<<$a'],
    ['$a*2**$b', '$a<<$b'],
    ['$a*.5', '$a/2'],
    ['$a*$num', '$a/$fold(1/$num)'],
    ['$a/$num', '$a*$fold(1/$num)'],
    ['$a%$num', '$a&$fold($num-1)'],
    ['$a%$num1/$num2', '$a/$num2%$fold($num1/$num2)'],
    ['($a%$b+$b)%$b', '($a+$b)%$b'],
    ['$a%$num+$b', '($a+$b)%$num'],
    ['$a*$c+$b*$c', '($a+$b)*$c'],
    ['$a*$b+$a*$c', '$a*($b+$c)'],
    ['$a*$b-$a*$c', '$a*($b-$c)'],
    ['$a*$b+$a', '$a*-~$b'],
    ['$a*($b+$c)', '$a*$b+$a*$c'],
    ['$a*($b-$c)', '$a*$b-$a*$c'],
    ['($b+$num1)*$num2', '$b*$num2+$fold($num1*$num2)'],
    ['($b-$num1)*$num2', '$b*$num2-$fold($num1*$num2)'],
    ['$num2*($b+$num1)', '$b*$num2+$fold($num1*$num2)'],
    ['$a*$num1*$num2', '$a*$fold($num1*$num2)'],
    ['$a/$num1/$num2', '$a/$fold($num1*$num2)'],
    ['$a*$num1/$num2', '$a*$fold($num1/$num2)', '$a/$fold($num2/$num1)'],
    [
      '$a.charCodeAt()-$num',
      '$a.charCodeAt()%32',
      '$a.charCodeAt()%32-1',
      'parseInt($a,36)-9',
      'parseInt($a,36)-10',
      '+$a',
    ],
    ...forEach('< > == <= >=', (operator) => [
      [`$a+$num1${operator}$num2`, `$a${operator}$fold($num2-$num1)`],
      [`$a-$num1${operator}$num2`, `$a${operator}$fold($num2+$num1)`],
      [`$a*$num1${operator}$num2`, `$a${operator}$fold($num2/$num1)`],
    ]),
    ...forEach('+ - * / % & | ^ ** << >> && ||', (operator) => [
      [`$a=$a${operator}$b`, `$a${operator}=$b`],
      [`$a=$b${operator}$a`, `$a${operator}=$b`],
    ]),
    ['$a=$a+$b+$c', '$a+=$b+$c'],
    ['$a=$a+$b-$c', '$a+=$b-$c'],
    ['$a||($a=$b)', '$a||=$b'],
    ['$a?0:$a=$b', '$a||=$b'],
    ['$a+=$b;$a+=$c', '$a+=$b+$c'],
    ['$a[$b]++', '$a[$b]=-~$a[$b]'],
    ['$a[$b]+=$c', '$a[$b]=~~$a[$b]+$c'],
    ['$a+=1', '$a++', '++$a'],
    ['$a-=1', '$a--', '--$a'],
    ['$a=$a/$b|0', '$a=$a/$b', '$a/=$b'],
    ['++$a', '$a+1', '-~$a'],
    ['--$a', '$a-1'],
    ['$a-=$b*$c', '$a%=$b', '$a%=$c'],
    ['$a-$b*$c', '$a%$b', '$a%$c'],
    ['($num-$a%$num)%$num', '$a*$fold($num-1)%$num'],
    ['$a<0?$a+$b:$a', '($a+$b)%$b'],
    ['$a<0&&($a+=$b)', '$a=($a+$b)%$b'],
    ['($id=$a)<0?$id+$b:$id', '($a+$b)%$b'],
    ['($id=$a)+($id<0)*$b', '($a+$b)%$b'],
    ['($a%$b+$c)%$b', '($a+$c)%$b'],
    ['$a*$c-$b*$c', '($a-$b)*$c'],
    ['$a&1<<$b', '$a>>$b&1'],
    ['$a>>$b&1', '$a&1<<$b'],
    ['$a%$num||$num', '~-$a%$num+1'],
    ['~-$a%$num+1', '$a%$num||$num'],
    ['0-$a', '-$a'],
    ['0-$a%$b', '-$a%$b'],
    ['$a+=$b+$c', '$a+$b+$c'],
    ['++$a>$b?$a=1:0', '$a=$a%$b+1'],
    ['++$a>$b&&($a=1)', '$a=$a%$b+1'],
    ['$a==$b&&($a=0)', '$a%=$b'],
    ['$a==$b?$a=0:0', '$a%=$b'],
    ['0|$a', '+$a', '$a|0'],
    ['~--$a', '$a--'],
  ],
  on: ['binary', 'unary', 'number', 'call'],
  *apply({ node }: SiteOf<'binary' | 'unary' | 'number' | 'call'>): Iterable<Rewrite> {
    if (node.kind === 'number') {
      yield* computed(node.value);
      return;
    }
    const folded = literal(evaluate(node));
    if (folded) yield folded;
    if (node.kind === 'binary' && (node.op === '+' || node.op === '-')) yield simplifiedSum(node);
    if (node.kind !== 'binary' || !/^([-+*/]|>>)$/.test(node.op)) return;
    const expanded = simplifiedSum(node, true);
    if (print(expanded).length < print(node).length) yield expanded;
  },
} satisfies Rule<'binary' | 'unary' | 'number' | 'call'>;

function* computed(value: number): Iterable<Node> {
  if (String(value).length < 5) return;
  for (const offset of [0, 1]) {
    for (let base = 2; base < 10; base++) {
      const exponent = Math.round(Math.log(value + offset) / Math.log(base));
      if (base ** exponent === value + offset)
        yield plus(binary('**', number(base), number(exponent)), 0 - offset);
    }
  }
}
