import { evaluate } from '../rewrite/constant.ts';
import { labelOf, methodCall, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Pattern, Rewrite, Rule } from '../rewrite/rule.ts';
import { escapedForRegex, partsOfText } from '../rewrite/text.ts';
import { NONE, type Node, type Of, raw, spliced, string, withKid, withOp } from '../syntax/node.ts';
import { print, same } from '../syntax/print.ts';
import { allOf, type SiteOf } from '../syntax/walk.ts';

export default {
  name: 'use-replace',
  summary:
    'Transform text with `replace` instead of splitting, mapping and joining it, or the reverse.',
  examples: [
    ['[...s].map(x=>x+x).join``', 's.replace(/./g,x=>x+x)'],
    ['s.split(" ").map(g).join(" ")', 's.replace(/\\S+/g,g)'],
    ['s.replace(/./g,x=>x+x)', 's.replace(/./g,"$&$&")'],
    ['s.replace(/a/g,"b")', 's.split`a`.join`b`'],
    ['s.replace(/./g,x=>/[a-z]/.test(x)?g(x):x)', 's.replace(/[a-z]/g,x=>g(x))'],
  ],
  patterns: [
    ['$a.match(/\\S+/g)', '$a.split` `'],
    ['$a.match(/.+/g)', '$a.split`\n`'],
    ...['[...$a]', '$a'].map(
      (list): Pattern => [`${list}.filter($id=>!$b.includes($id))`, '[...$a.matchAll(`[^${$b}]`)]'],
    ),
    ['$a.flatMap($id=>$b?[$c,$d]:$id)', '$a.map($id=>$b?$c+$d:$id).join``'],
    ['$a.flatMap($id=>$b?$id:[$c,$d])', '$a.map($id=>$b?$id:$c+$d).join``'],
    ['$a.split(" ").map($id=>$id[0])', '$a.match(/\\b\\w/g)'],
    ['[...$a].map($f,$rest).join("")', '$a.replace(/./g,$f,$rest)', '$a.replace(/./gs,$f,$rest)'],
    ['[...$a].map($f,$rest)', '$a.replace(/./g,$f,$rest)'],
    ['[...$a].map($id=>$b).join($str)', '$a.replace(/./g,$id=>$b+$str)'],
    ['[...$a].join($str)', '$a.replace(/./g,$fold("$&"+$str))'],
    ['[...$a].filter($id=>$b).join("")', '$a.replace(/./g,$id=>$b?$id:"")'],
    [
      '$a.split(" ").map($f,$rest).join(" ")',
      '$a.replace(/\\S+/g,$f,$rest)',
      '$a.replace(/\\w+/g,$f,$rest)',
    ],
    ['$a.split("\\n").map($f,$rest).join("\\n")', '$a.replace(/.+/g,$f,$rest)'],
    ['$a.split($re)', '$a.split` `', '$a.match(/\\S+/g)', '$a.match(/\\w+/g)', '$a.split`\n`'],
    ['$a.trim().split($b)', '$a.match(/\\S+/g)', '$a.match(/.+/g)', '$a.match(/\\w+/g)'],
    [
      '$a.split($b).filter($f)',
      '$a.match(/\\S+/g)',
      '$a.match(/\\S+/g)||[]',
      '$a.match(/\\w+/g)||[]',
    ],
    ['$a.match($re).map($f,$rest).join("")', '$a.replace($re,$f,$rest)'],
    ['$a.match($re).map($f,$rest)', '$a.replace($re,$f,$rest)'],
    ['$a.replace(/./g,$f,$rest)', '[...$a].map($f,$rest)', '[...$a].map($f,$rest).join``'],
    ['$a.replaceAll($str,$b)', '$a.split($str).join($b)'],
    ['$a.replace($re,"")', '$a.split($re).join``'],
    ['$a.replace($re,$str)', '$a.split($re).join($str)'],
    ['$a.split($re).join($b)', '$a.replace($re,$b)'],
    [
      '$a.replace($re,$id=>$id[0].toUpperCase()+$id.slice(1))',
      '$a.replace(/\\b./g,$id=>$id.toUpperCase())',
    ],
    [
      '$a.replace($re,$id=>$id[0].toUpperCase()+$id.slice(1).toLowerCase())',
      '$a.toLowerCase().replace(/\\b./g,$id=>$id.toUpperCase())',
    ],
    ['[$id1,$id2]=$a.split($b);$id1+$c+$id2', '$a.replace($b,$c)'],
  ],
  on: ['call'],
  *apply({ node }: SiteOf<'call'>): Iterable<Rewrite> {
    const [, pattern = string(','), replacement] = node.kids;
    const receiver = receiverOf(node);
    const method = labelOf(node);
    const separator = labelOf(receiver) === 'split' ? receiver.kids[1] : undefined;
    if (method === 'join' && separator?.kind === 'string')
      yield methodCall(receiverOf(receiver), 'replace', [regexFor(separator.value, 'g'), pattern]);
    if (!method.startsWith('replace') || !replacement) return;
    if (pattern.kind === 'string')
      yield methodCall(receiver, 'replace', [
        regexFor(pattern.value, method === 'replace' ? '' : 'g'),
        replacement,
      ]);
    const word = /^\/([\w ,;:-]+)\/g$/.exec(print(pattern))?.[1];
    if (word && replacement.kind === 'string') {
      const tagged = (receiver: Node, called: string, text: string): Node =>
        withOp(methodCall(receiver, called, [string(text)]), '`');
      yield tagged(tagged(receiver, 'split', word), 'join', replacement.value);
    }
    const kept = /^\/\[\^(.*)\]\+?(\/\w+)$/.exec(print(pattern));
    if (kept && evaluate(replacement) === '') {
      const matches = js`${receiver}.match(${raw('regex', `/[${kept[1]}]${kept[2]}`)})`;
      yield* [matches, js`${matches}||[]`];
    }
    if (replacement.kind === 'arrow') yield* withSimplerCallback(node, pattern, replacement);
  },
} satisfies Rule<'call'>;

function regexFor(text: string, flags: string): Node {
  return raw('regex', `/${escapedForRegex(text)}/${flags}`);
}

const CLASSES = ['[A-Z]', '[a-z]', '\\d', '\\D', '\\w', '\\W', '\\S', ' '];

function* withSimplerCallback(node: Node, pattern: Node, callback: Of<'arrow'>): Iterable<Node> {
  const [{ kids: params }, body] = callback.kids;
  const pieces = partsOfText(body).map((part) => {
    const group = params.findIndex((each) => same(each, part));
    if (group >= 0) return `$${group || '&'}`;
    return part.kind === 'string' ? part.value : undefined;
  });
  if (!pieces.includes(undefined)) yield withKid(node, 2, string(pieces.join('')));
  if (body.kind !== 'conditional' || !print(pattern).startsWith('/./')) return;
  // Characters that are left as they are need not be matched.
  const tested = allOf('regex', body.kids[0]).map((each) => each.source.replace(/g?$/, 'g'));
  const changed = body.kids.slice(1).filter((branch) => !same(branch, params[0] ?? NONE));
  if (changed.length !== 1) return;
  for (const source of [...tested, ...CLASSES.map((each) => `/${each}/g`)]) {
    yield spliced(node, 1, 2, raw('regex', source), withKid(callback, 1, changed[0] as Node));
  }
}
