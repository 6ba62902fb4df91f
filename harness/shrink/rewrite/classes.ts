import { lastOf, NONE, type Node, number, raw, string, withKid } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import { allOf, transformUp } from '../syntax/walk.ts';
import { evaluate, type Primitive } from './constant.ts';
import { callbackCall, labelOf, mentions, receiverOf } from './functions.ts';
import { js } from './pattern.ts';

const PRINTABLE = Array.from({ length: 95 }, (_, code) => String.fromCharCode(32 + code));
const SIMPLE_CLASSES = [/\d/, /\D/, /\w/, /\W/, /\S/, / /, /[a-z]/, /[A-Z]/, /[a-z]/i];
const SHORTEST_RANGE = 4;

/** The text with each run of consecutive characters as a range, as in a regex's class. */
export function ranges(text: string): string {
  const runs: string[] = [];
  for (const character of text) {
    const run = runs.at(-1) ?? '';
    if (run.charCodeAt(run.length - 1) + 1 === character.charCodeAt(0))
      runs[runs.length - 1] += character;
    else runs.push(character);
  }
  const escaped = (part = ''): string => part.replace(/[\\\]^-]/g, '\\$&');
  return runs
    .map((run) =>
      run.length < SHORTEST_RANGE ? escaped(run) : `${escaped(run[0])}-${escaped(run.at(-1))}`,
    )
    .join('');
}

/** The value of a test of one character, as far as it is made of comparisons and plain calls. */
function verdictOn(test: Node, variable: Node, character: string): Primitive {
  const known = transformUp(test, (node) => {
    if (same(node, variable)) return string(character);
    if (node.kind === 'object') return string('[object Object]');
    const [method, receiver] = [labelOf(node), receiverOf(node)];
    if (receiver.kind !== 'string' && receiver.kind !== 'array') return node;
    const members = receiver.kind === 'string' ? [...receiver.value] : receiver.kids.map(evaluate);
    const position = members.indexOf(evaluate(lastOf(node.kids)));
    if (method === 'toUpperCase') return string(members.join('').toUpperCase());
    if (method === 'toLowerCase') return string(members.join('').toLowerCase());
    if (method === 'indexOf' || method === 'search') return number(position);
    return method === 'includes' || method === 'match' ? number(Number(position >= 0)) : node;
  });
  return evaluate(known);
}

const regexesByTest = new WeakMap<Node, [string[], string[]]>();

/** Regexes for the characters that pass a test, and for those that fail it. */
function regexesFor(test: Node, variable: Node): [passing: string[], failing: string[]] {
  if (test.op === '!')
    return regexesFor(test.kids[0] ?? NONE, variable).toReversed() as [string[], string[]];
  const [regex] = allOf('regex', test);
  if (regex && test.kind === 'call') {
    const source = regex.source.replace(/g$/, '').replace(/^\/\^(.*)\$\//, '/$1/');
    const opposite = source.replace(/^\/\[\^?|^\/\\[a-z]/i, (start) => {
      if (start[1] === '[') return start === '/[' ? '/[^' : '/[';
      return start === start.toLowerCase() ? start.toUpperCase() : start.toLowerCase();
    });
    return [[source], opposite === source ? [] : [opposite]];
  }
  if (!mentions(test, variable) || verdictOn(test, variable, 'a') === undefined) return [[], []];
  const known = regexesByTest.get(test);
  if (known) return known;
  const passing = PRINTABLE.filter((character) => verdictOn(test, variable, character));
  const failing = PRINTABLE.filter((character) => !passing.includes(character));
  const found: [string[], string[]] = [classesOf(passing, failing), classesOf(failing, passing)];
  regexesByTest.set(test, found);
  return found;
}

/** The exact class, and the short ones that agree with it on letters and digits. */
function classesOf(members: readonly string[], others: readonly string[]): string[] {
  const [own, negated] = [`/[${ranges(members.join(''))}]/`, `/[^${ranges(others.join(''))}]/`];
  const samples = [...'aeZN05 '];
  const near = SIMPLE_CLASSES.filter(
    (regex) => samples.filter((each) => regex.test(each) !== members.includes(each)).length <= 2,
  );
  return [own.length <= negated.length ? own : negated, ...near.map(String)];
}

/** A call that tests each character of a text in a callback, done with a regex on the text. */
export function* withCharacterClass(node: Node, text: Node): Iterable<Node> {
  const found = callbackCall(node, 'map', 'filter', 'some', 'every');
  const [character] = found?.callback.kids[0].kids ?? [];
  if (!found || character?.kind !== 'name') return;
  const [method, body] = [labelOf(node), found.callback.kids[1]];
  const isChoice = body.kind === 'conditional';
  const [passing, failing] = regexesFor(isChoice ? body.kids[0] : body, character);
  const global = (source: string): Node => raw('regex', `${source}g`);
  if (method === 'map') {
    const [, yes = NONE, no = NONE] = isChoice ? body.kids : [];
    const replacing = (sources: string[], code: Node): Node[] =>
      sources.map(
        (source) =>
          js`${text}.replace(${global(source)},${withKid(found.callback, 1, code)},${found.extras})`,
      );
    if (same(no, character)) yield* replacing(passing, yes);
    if (same(yes, character)) yield* replacing(failing, no);
    yield* replacing(['/./'], body);
    return;
  }
  const isSwapped = isChoice && !evaluate(body.kids[1]);
  const [kept, dropped] = isSwapped ? [failing, passing] : [passing, failing];
  if (method === 'some') for (const each of kept) yield js`${raw('regex', each)}.test(${text})`;
  if (method === 'every')
    for (const each of dropped) yield js`!${raw('regex', each)}.test(${text})`;
  if (method !== 'filter') return;
  for (const each of kept) yield js`${text}.match(${global(each)})||[]`;
  for (const each of dropped) yield js`${text}.replace(${global(each)},"")`;
}
