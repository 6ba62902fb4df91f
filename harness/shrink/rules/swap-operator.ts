import { isTarget } from '../rewrite/context.ts';
import { updatedValue } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { partsOfText } from '../rewrite/text.ts';
import { assign, make, type Node, withOp } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

const COMPARISONS = '< > == - ^';
const ARITHMETIC = '+ - * / % & | ^';

const ALTERNATIVES: Readonly<Record<string, string>> = {
  '===': `${COMPARISONS} &`,
  '!==': `${COMPARISONS} !=`,
  '==': `${COMPARISONS} & % >=`,
  '!=': `${COMPARISONS} %`,
  '<': '- ^ % != <=',
  '>': '- ^ % & / >> != >=',
  '<=': '< - ==',
  '>=': '> / ==',
  '&&': '& * | + < > ^ % ||',
  '||': '| + ^ - * < > & &&',
  '??': '|| | + ^',
  '**': '* ^ <<',
  '<<': '* ** &',
  '>>': '/ > &',
  '>>>': '>> |',
};

function isWording(part: Node): boolean {
  return part.kind === 'string' && Number.isNaN(Number.parseFloat(part.value || '0'));
}

function alternativesOf({ kind, op }: Node): string {
  if (kind === 'unary') return '+ - ~ !';
  if (kind === 'assign') return '= += -= *= ^= |= &= ||=';
  if (kind === 'binary') return ALTERNATIVES[op] ?? `${ARITHMETIC} < > && ||`;
  return '++ --';
}

export default {
  name: 'swap-operator',
  summary: 'Try another operator, such as `==` for `===`, `-` for `!=` or `&` for `&&`.',
  examples: [
    ['a===b', 'a==b'],
    ['a!=b?c:d', 'a-b?c:d'],
    ['a>1&&b>1', 'a>1&b>1'],
    ['f(a+=b)', 'f(a+b)'],
    ['f(++i)', 'f(i++)'],
  ],
  reach: 'blind',
  on: ['binary', 'unary', 'assign', 'prefix', 'postfix'],
  *apply(site: SiteOf<'binary' | 'unary' | 'assign' | 'prefix' | 'postfix'>): Iterable<Rewrite> {
    const { node } = site;
    const [left, right] = node.kids;
    if (isTarget(site) || right?.kind === 'arrow') return;
    // No other operator joins texts.
    if (node.op === '+' && partsOfText(node).some(isWording)) return;
    for (const operator of alternativesOf(node).split(' ')) {
      if (operator !== node.op) yield withOp(node, operator);
    }
    if (node.kind === 'assign' && node.op !== '=') yield updatedValue(node) ?? node;
    if (node.kind === 'binary' && left.kind === 'name' && ARITHMETIC.includes(node.op)) {
      yield assign(left, node.kids[1], node.op);
    }
    if (node.kind === 'prefix') yield make('postfix', node.op, node.kids);
    if (node.kind === 'postfix') yield make('prefix', node.op, node.kids);
  },
} satisfies Rule<'binary' | 'unary' | 'assign' | 'prefix' | 'postfix'>;
