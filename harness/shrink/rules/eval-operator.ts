import { evaluate } from '../rewrite/constant.ts';
import { substitute } from '../rewrite/logic.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { assign, NONE, type Node, series, string } from '../syntax/node.ts';
import { collect, type SiteOf } from '../syntax/walk.ts';

const OPERATOR = /^([-+*/%&|^<>]|\*\*)$/;

/** The first operation in some code with this operator. */
function operationIn(code: Node, operator: unknown): Node | undefined {
  if (typeof operator !== 'string' || !OPERATOR.test(operator)) return undefined;
  return collect(code, ({ kind, op }) =>
    kind === 'binary' ? op === operator : kind === 'assign' && op === `${operator}=`,
  )[0];
}

/** The code with the operator of one operation taken from a text. */
function* evaluating(code: Node, operation: Node, operator: Node): Iterable<Node> {
  const [left = NONE, right = NONE] = operation.kids;
  const forms = [
    js`eval(${left}+${operator}+${right})`,
    js`eval(${left}+${operator}+" "+${right})`,
  ];
  // A name needs no space before a minus.
  if (right.kind === 'name') forms.push(js`eval(${left}+${operator}+${string(right.name)})`);
  for (const form of forms)
    yield substitute(code, operation, operation.kind === 'assign' ? assign(left, form) : form);
}

export default {
  name: 'eval-operator',
  summary: 'Let `eval` apply an operator that comes as text, instead of choosing by it.',
  examples: [
    ['o=="+"?a+b:o=="-"?a-b:a*b', 'eval(a+o+b)'],
    ['x={"+":a+b,"-":a-b}[o]', 'x=eval(a+o+"b")'],
    ['switch(o){case"+":c(a+b);break;case"*":c(a*b)}', 'c(eval(a+o+b))'],
    ['o=="+"?t+=n:t-=n', 't=eval(t+o+n)'],
  ],
  reach: 'structural',
  on: ['conditional', 'if', 'member', 'switch'],
  *apply({ node }: SiteOf<'conditional' | 'if' | 'member' | 'switch'>): Iterable<Rewrite> {
    const [head, first = NONE] = node.kids;
    let [operator, key, code] = [head, NONE, NONE];
    if (node.kind === 'switch') {
      key = first.kids[0] ?? NONE;
      code = series(first.kids.slice(1).filter((step) => step.op !== 'break'));
    } else if (node.kind === 'member') {
      if (head.kind !== 'object') return;
      [operator, [key = NONE, code = NONE]] = [first, head.kids[0]?.kids ?? []];
    } else if (head.op === '==' || head.op === '===') {
      [[operator, key], code] = [head.kids, first];
    }
    const operation = operationIn(code, evaluate(key));
    if (operation) yield* evaluating(code, operation, operator);
  },
} satisfies Rule<'conditional' | 'if' | 'member' | 'switch'>;
