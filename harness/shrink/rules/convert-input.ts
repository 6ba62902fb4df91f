import type { Argument, Reshaping } from '../../languages/convention.ts';
import type { Conversion } from '../../workspace/challenge.ts';
import { signatureOf } from '../rewrite/call.ts';
import type { Candidate } from '../rewrite/candidate.ts';
import { withCharacterClass } from '../rewrite/classes.ts';
import type { Context } from '../rewrite/context.ts';
import { labelOf } from '../rewrite/functions.ts';
import { spreadOf, unspread } from '../rewrite/loops.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { print } from '../syntax/print.ts';
import { applyEdits, type Edit, type Site } from '../syntax/walk.ts';

const AS_TEXT = ['$x+""', '""+$x', '`${$x}`', 'String($x)', '$x.toString()'];
const AS_CHARS = ['[...$x]', '$x.split``', '$x.split("")'];
const AS_LINES = ['$x.split`\n`', '$x.split(`\n`)'];

/** How code does each conversion itself, with `$x` for the input. */
const SPELLINGS: Readonly<Record<Conversion, readonly string[]>> = {
  chars: AS_CHARS,
  digits: AS_TEXT,
  bigint: ['BigInt($x)'],
  lines: AS_LINES,
  codes: ['Buffer($x)', '[...Buffer($x)]', '[...$x]'],
  lower: ['$x.toLowerCase()'],
  upper: ['$x.toUpperCase()'],
  matrix: AS_LINES,
  'digit-list': ['$x', ...AS_TEXT].flatMap((text) =>
    AS_CHARS.map((chars) => chars.replace('$x', () => text)),
  ),
  spread: [],
};
const ARRAY_METHODS = /^(map|filter|some|every|find|reduce|reverse|sort|join|pop|shift|flatMap)$/;

/** The edits that take out the places where the code converts an input itself. */
function withoutConversion(conversion: Conversion, parameter: Site, context: Context): Edit[] {
  const variable = unspread(parameter.node);
  const spellings = SPELLINGS[conversion].map((spelling) =>
    spelling.replace('$x', () => print(variable)),
  );
  const edits: Edit[] = variable === parameter.node ? [] : [[parameter, variable]];
  for (const read of context.reads(variable)) {
    for (let user = read.parent; user; user = user.parent)
      if (spellings.includes(print(user.node))) edits.push([user, variable]);
  }
  return edits;
}

export default {
  name: 'convert-input',
  summary:
    'Take an input already converted, such as a string as a list of characters, or plain again.',
  examples: [
    ['// call: f(a)\ns=>[...s].map(g)', '// call: f([...a])\ns=>s.map(g)'],
    ['// call: f(a)\nn=>(n+"").length', '// call: f(String(a))\nn=>n.length'],
    ['// call: f(a)\nn=>[...n+""].map(g)', '// call: f([...String(a)].map(Number))\nn=>n.map(g)'],
    ['// call: f([...a])\ns=>s.map(g)', '// call: f(a)\ns=>[...s].map(g)'],
    ['// call: f(String(a))\nn=>n*2', '// call: f(a)\nn=>n*2'],
    [
      '// call: f([...a])\ns=>s.map(c=>c>"9"?g(c):c)',
      '// call: f(a)\ns=>s.replace(/\\w/g,c=>g(c))',
    ],
  ],
  reach: 'wide',
  on: ['program'],
  *apply(site: Site, context: Context): Iterable<Rewrite> {
    const { allowed, convention } = context;
    const slots = signatureOf(context)?.groups.flat();
    if (!allowed || !slots) return;
    const taking = (
      change: (argument: Argument) => Argument,
      edits: readonly Edit[],
    ): Candidate => ({
      tree: applyEdits(site, edits),
      convention: { ...convention, groups: convention.groups.map((group) => group.map(change)) },
    });
    for (const { argument, parameter } of slots) {
      const reshaped = (reshape: Reshaping | undefined, edits: readonly Edit[]): Candidate =>
        taking((each) => (each === argument ? { ...each, reshape } : each), edits);
      if (argument.reshape) yield reshaped(undefined, []);
      if (argument.reshape === 'chars') {
        const lists = context
          .reads(parameter.node)
          .filter(({ parent }) => parent && ARRAY_METHODS.test(labelOf(parent.node)));
        const spreads = lists.map((read): Edit => [read, spreadOf(read.node)]);
        yield reshaped(undefined, spreads);
        for (const { node, parent } of lists) {
          const user = parent?.parent as Site;
          const join = user.parent?.parent;
          for (const code of withCharacterClass(user.node, node)) {
            const isJoined = labelOf(code) === 'replace' && join && labelOf(join.node) === 'join';
            yield reshaped(undefined, [[isJoined ? join : user, code], ...spreads]);
          }
        }
      }
      for (const reshape of allowed.inputs[argument.input]?.reshapings ?? []) {
        if (reshape !== argument.reshape && reshape !== 'spread')
          yield reshaped(reshape, withoutConversion(reshape, parameter, context));
      }
    }
    // The case of all text inputs changes at once.
    const isText = ({ input }: Argument): boolean => allowed.inputs[input]?.isText === true;
    const texts = slots.filter(({ argument }) => isText(argument));
    for (const letterCase of [undefined, ...allowed.letterCases]) {
      if (texts.every(({ argument }) => argument.letterCase === letterCase)) continue;
      const edits = texts.flatMap(({ parameter }) =>
        letterCase ? withoutConversion(letterCase, parameter, context) : [],
      );
      yield taking((each) => (isText(each) ? { ...each, letterCase } : each), edits);
    }
  },
} satisfies Rule;
