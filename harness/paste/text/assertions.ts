import type { SourceLine } from '../../sites/read-html.ts';
import { splitAt } from './split.ts';

const CALL = String.raw`[A-Za-z_$][\w$.]*\(.*\)`;
const MAX_ASSERTION = 10_000;

/** A way to write a test, and the plain `call == output` for it. */
const FORMS: [pattern: RegExp, plain: (parts: string[]) => string | undefined][] = [
  [/^(?:\w+\.)?assert[._]?\w*equals?\((.*)\)$/i, ([inside = '']) => fromArguments(inside)],
  [/^expect\((.*)\)\.to(?:Be|(?:Strict)?Equal)\((.*)\)$/, (parts) => parts.join(' == ')],
  [/^(?:console\.)?assert ?\((.*\) ?===?.*)\)$/, ([comparison]) => comparison],
  [
    new RegExp(`^assert (not |!)?(${CALL})$`),
    ([negation, call = '']) => (splitAt(call, /=|\s/g)[1] ? undefined : `${call} == ${!negation}`),
  ],
  [
    new RegExp(String.raw`^(?:console\.log|print)\((${CALL})\);? *(?://|#) ?(?:[-=]+> ?)?(.+)`),
    (parts) => parts.join(' == '),
  ],
];

function fromArguments(inside: string): string | undefined {
  const [call = '', expected] = splitAt(inside, /,/g);
  return expected && call.endsWith(')') ? `${call} == ${expected}` : undefined;
}

/** `assert.equal(f(1), 2)` and its kin are the case `f(1) == 2`. */
export function withoutAssertion(line: SourceLine): SourceLine {
  const statement = line.text.length > MAX_ASSERTION ? '' : line.text.trim().replace(/;$/, '');
  const [text] = FORMS.flatMap(([pattern, plain]) => {
    const parts = pattern.exec(statement)?.slice(1);
    return (parts && plain(parts)) ?? [];
  });
  return text ? { ...line, text } : line;
}
