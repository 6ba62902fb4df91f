import { NATIVE_OPERATORS } from './native-operators.ts';
import { type Operator, operatorFrom } from './operator.ts';

/** Templates by their cost. `$x`, `$y` and `$i` are parameters of callbacks, and `$t` is a global. */
type Table = Readonly<Record<number, readonly string[]>>;

const NUMBERS: Table = {
  1: ['$numeric-$numeric2', '$number%$number2', '$numeric<$numeric2', '$scalar==$scalar2'],
  2: [
    ...['$number+$number2', '$numeric*$numeric2', '$number/$number2', '$integer&$integer2'],
    ...[
      '$number+1',
      '$numeric-1',
      '$numeric%2',
      '$integer>>1',
      '$numeric|0',
      '!$scalar',
      '$figure+""',
    ],
    '[...$figure+""]',
  ],
  3: [
    ...['$numeric**$count', '$numeric>>$count', '$integer^$integer2', '$integer|$integer2'],
    ...['-$numeric', '$number**.5', '$number/$number2|0', '$numeric*$numeric'],
    ...[
      '$figure.toString(2)',
      '($figure+"").padStart($count,0)',
      '[...Array($count)].map(($x,$i)=>$i)',
      'Math.abs($number)',
      '!($figure+"").includes($count)',
    ],
    '[...Array($count)].map(($x,$i)=>$i+1)',
    '($f=($x,$y)=>$y?$f($y,$x%$y):$x)($integer,$integer2)',
  ],
  4: [
    ...['$figure.toString(16)', '$figure.toString(36)', '$integer*-~$integer/2'],
    ...['Math.max($number,$number2)', 'Math.min($number,$number2)', 'Math.round($number)'],
    ...['Math.ceil($number)', 'String.fromCharCode($count)', '$number**.5%1', '$count<<$count2'],
    ...['$number.toFixed($count)', '$figure.toString($count)', '$number.toLocaleString("en")'],
    'Math.abs($number-$number2)',
    ...['Math.log2($number)', 'Math.sign($number)', 'Array($count).fill($scalar)'],
  ],
};

const SEQUENCES: Table = {
  1: ['$sequence.length', '$sequence[$count]'],
  2: [
    ...['$sequence[0]', '$sequence.at(-1)', '$sequence.slice(1)', '$sequence.slice($offset)'],
    ...['$sequence.indexOf($needle)', '$sequence.includes($needle)'],
    '$list.filter($x=>$x==$needle).length',
  ],
  3: [
    ...['$sequence.slice(0,$offset)', '$sequence.slice(1,-1)', '$sequence.slice(0,-1)'],
    ...['$sequence.slice(-$count)', 'new Set($sequence).size', '[...new Set($sequence)]'],
    ...['$sequence.at(-$count)', '$sequence[$offset%$sequence.length]'],
    ...[
      '$sequence.includes($needle,$count+1)',
      '$sequence.at(~$count)',
      '$sequence.slice($count,$count+$count2)',
      '$sequence[1]',
    ],
    ...[
      '$sequence.indexOf($needle)==$sequence.lastIndexOf($needle)',
      '$sequence[$sequence.length>>1]',
    ],
  ],
  4: [
    ...['$sequence.lastIndexOf($needle)', '$sequence.slice($offset,$offset2)'],
    ...['$sequence[$sequence.length-1>>1]', '$sequence.slice(0,-$count)'],
  ],
};

const TEXTS: Table = {
  1: ['[...$text]', '$text.split($separator)', '$text.toLowerCase()'],
  2: [
    ...['$text+$text2', '$text.toUpperCase()', '$text.split` `', '$text.repeat($count)'],
    ...['$text<$text2', '$char.charCodeAt()', '+$text', '-~$text', '[...$text].reverse().join``'],
    '$text.split($separator).length-1',
  ],
  3: [
    ...['[...$text].sort().join``', '$text.replace($separator,"")'],
    ...[
      '[...$text].map($x=>$x.charCodeAt())',
      'parseInt($char,36)',
      '$text+$text',
      'parseInt($text,$count)',
      '$text+$number',
      '$number+$text',
      '$text.padEnd($count)',
    ],
    ...['$text.padStart($count)', '!$text.split($separator)[2]', '$text.split`\n`'],
    '$text[0].toUpperCase()+$text.slice(1)',
    ...['[...$text].map($x=>parseInt($x,36)-9)', 'Buffer($text).toString`hex`'],
    '$text.match(RegExp(".{1,"+$count+"}","g"))',
    '[...$text].reduce(($x,$y)=>$x.replace($y,""),$text2)',
    '$text.split($separator).map(Number)',
    ...['$text.toLowerCase().match(/[a-z]/g)', '$text.split(/\\D/)'],
  ],
  4: [
    ...['parseInt($text,2)', 'parseInt($text,16)', 'parseInt($text)', '$text.trim()'],
    ...['$text.padStart($count,$char)', '$text.padEnd($count,$char)', '$text.endsWith($separator)'],
    ...[
      '$text.startsWith($separator)',
      '$text.replaceAll($separator,$separator2)',
      '$text.charCodeAt()',
    ],
    ...['$text.replaceAll($separator,"")', '$text.replace(/./g,$char)', 'parseInt($text,36)'],
    ...['$char>"Z"?$char.toUpperCase():$char.toLowerCase()'],
    '$text.slice($count)+$text.slice(0,$count)',
    '$text.replace(/(.)\\1+/g,"$1")',
    '$text.replace(/\\b\\w/g,$x=>$x.toUpperCase())',
  ],
};

const LISTS: Table = {
  1: ['$list.join``', 'eval($numerals.join`+`)', '$list.join($separator)'],
  2: [
    ...['$list.reverse()', '$texts.sort()', '$numerals.sort(($x,$y)=>$x-$y)', '$list.join` `'],
    ...['Math.max(...$numerals)', 'Math.min(...$numerals)', '$nested.flat()', '$nested.flat(9)'],
    ...['[...$list,...$list2]', '$numerals.sort(($x,$y)=>$y-$x)', '$list.pop()', '$list+""'],
    '$numerals.reduce(($x,$y)=>$x*$offset+ +$y,0)',
    ...['Object.keys($record)', 'Object.values($record)'],
  ],
  3: [
    ...['eval($numerals.join`*`)', '~~eval($numerals.join`+`)', '[$scalar,...$list]'],
    ...['[...$list,$scalar]', '$nested[0].map(($x,$i)=>$nested.map($y=>$y[$i]))'],
    ...['$texts.sort(($x,$y)=>$x.length-$y.length)', '$texts.sort(($x,$y)=>$y.length-$x.length)'],
    '$numerals.reduce(($x,$y)=>+$y+$x,0)',
    '$numbers.map(($x,$i)=>$x*$numbers2[$i])',
    '$numbers.map(($x,$i)=>$x-$numbers2[$i])',
    '$numbers.map(($x,$i)=>$x+$numbers2[$i])',
    '$numerals.filter($x=>$x>$number).length',
    '$numerals.filter($x=>$x<$number).length',
    '$numerals.filter($x=>$x+$integer&1)',
    '$numbers.indexOf(Math.min(...$numbers))',
    '$numbers.indexOf(Math.max(...$numbers))',
    ...['$numerals.every($x=>$x<$number)', '$numerals.every($x=>$x>$number)'],
    '$list.flatMap(($x,$i)=>[$x,$list2[$i]])',
    'eval($numerals.join`+`)/$numerals.length',
    ...['$numbers.some($x=>$integer%$x)', '$numbers.some($x=>$x%$integer)'],
    '($numbers[$numbers.length>>1]+$numbers[$numbers.length-1>>1])/2',
  ],
  4: [
    ...['$list.every(($x,$i,$y)=>!($x<$y[$i-1]))', '$list.every(($x,$i,$y)=>!($x>$y[$i-1]))'],
    '$list.sort(($x,$y)=>!$x-!$y)',
    '$numbers.reduce($f=($x,$y)=>$y?$f($y,$x%$y):$x)',
    ...['$numerals.reduce(($x,$y)=>$x^$y,0)', '$numbers.map($x=>$t+=$x,$t=0)'],
    ...['$list.slice(1).map(($x,$i)=>$x-$list[$i])', '[$scalar,$scalar2]', '$list.sort()'],
    '$list.flatMap(($x,$i,$y)=>$i%$count?[]:[$y.slice($i,$i+$count)])',
  ],
};

const OPTIONALS: Table = {
  1: ['$optional||[]', '$optional||""', '$optional|0'],
  2: ['$optional+$text', '$optional?.[0]', '$optional?.length', 'new Set($optional).size'],
};

/** Regexes that answers to all sorts of challenges use. Others are searched for one by one. */
const REGEXES = [
  ...['/\\d+/g', '/\\d/g', '/\\w+/g', '/\\S+/g', '/[a-z]/gi', '/[A-Z]/g', '/[aeiou]/gi'],
  ...[
    '/(.)\\1*/g',
    '/..?/g',
    '/\\W/g',
    '/\\D/g',
    '/\\b\\w/g',
    '/-?\\d+/g',
    '/[a-z]+/gi',
    '/\\w./g',
  ],
];

const CLASSES = ['/[a-z]/gi', '/[aeiou]/gi', '/\\S/g'];

const SIGNS = ['$x%2', '$x%2==0', '$x>0', '$x<0'];
const NUMBER_TESTS = [...SIGNS, '$x>$number', '$x<$number', '$x%$offset'];
const ITEM_TESTS = [
  ...[
    '$x',
    '!$x',
    '$x==$needle',
    '$x!=$needle',
    '$i%2',
    '~$i&1',
    '$x!=$y[$i-1]',
    '$y.indexOf($x)<$i',
  ],
  ...['$sequence.includes($x)', '!$sequence.includes($x)', '$y.indexOf($x)==$y.lastIndexOf($x)'],
];
const MAPS: Readonly<Record<string, readonly string[]>> = {
  $numerals: [
    '+$x',
    '$x*$x',
    '-$x',
    '$x%2',
    '$x*$i',
    '$x**$count',
    '$x*$number',
    '$x-$number',
    'Math.abs($x)',
    '$x%$offset',
  ],
  $texts: [
    '$x.length',
    '$x[0]',
    '[...$x].reverse().join``',
    '$sequence.indexOf($x)',
    '[...$x].sort().join``',
    'parseInt($x,$count)',
    '$x[0].toUpperCase()+$x.slice(1)',
  ],
  $nested: [
    '$x.length',
    '$x[$count]',
    'eval($x.join`+`)',
    'Math.max(...$x)',
    'Math.min(...$x)',
    '$x.join``',
    '[...$x].reverse()',
  ],
  $list: ['$x?1:0', '$y.filter($t=>$t==$x).length'],
};

function callback(body: string): string {
  if (body.includes('$y')) return `($x,$i,$y)=>${body}`;
  return /\$i\b/.test(body) ? `($x,$i)=>${body}` : `$x=>${body}`;
}

function withCallbacks(): Table {
  const tests = [
    ...NUMBER_TESTS.map((test) => ['$numerals', callback(test)]),
    ...ITEM_TESTS.map((test) => ['$list', callback(test)]),
  ];
  const maps = Object.entries(MAPS).flatMap(([list, bodies]) =>
    bodies.map((body) => `${list}.map(${callback(body)})`),
  );
  return {
    3: [
      ...REGEXES.map((regex) => `$text.match(${regex})`),
      ...tests.map(([list, test]) => `${list}.filter(${test})`),
      ...maps,
    ],
    4: [
      ...REGEXES.map((regex) => `$text.replace(${regex},"")`),
      ...tests.map(([list, test]) => `${list}.find(${test})`),
      // Some items change places, and the others stay.
      ...CLASSES.map((regex) => `$text.replace(${regex},$x=>$t.pop(),$t=$text.match(${regex}))`),
      ...SIGNS.map(
        (test) =>
          `$numbers.map($x=>${test}?$t.pop():$x,$t=$numbers.filter($x=>${test}).sort(($x,$y)=>$y-$x))`,
      ),
    ],
  };
}

export const OPERATORS: readonly Operator[] = [
  ...NATIVE_OPERATORS,
  ...[NUMBERS, SEQUENCES, TEXTS, LISTS, OPTIONALS, withCallbacks()].flatMap((table) =>
    Object.entries(table).flatMap(([cost, templates]) =>
      templates.map((template) => operatorFrom(template, Number(cost))),
    ),
  ),
].sort((first, second) => first.cost - second.cost);
