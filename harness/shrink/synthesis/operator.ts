import type { Value } from '../../values/value.ts';
import { LARGEST_COUNT, LEADING_ZERO } from './kinds.ts';
import { type Habits, habitsOf, SLOTS, type Slot } from './prior.ts';
import { sizeOf } from './problem.ts';

/** One way to build an expression from others. Its template is both its spelling and its meaning. */
export interface Operator extends Habits {
  /** How unlikely it is in a short answer. Terms are made in the order of their total cost. */
  cost: number;
  /** Without its operands. */
  size: number;
  operands: Slot[];
  apply(first: Value, second?: Value, third?: Value): Value;
  spell(operands: readonly string[]): string;
}

/** A hole is named after its slot: `$text`, and `$text2` for another. */
const HOLES = new RegExp(`\\$(${[...SLOTS.keys()].join('|')})\\d?\\b`, 'g');
const IN_PLACE = /(\$\w\w+)(?=\.(?:sort|reverse|pop)\()/g;
const EVAL_OF_JOIN = /eval\((\$\w+)\.join`([+*])`\)/g;
const LITERALS = /"(?:[^"\\]|\\.)*"|`[^`]*`|(?<=^|[(,!])\/(?:[^/\\]|\\.)+\//gs;
const PASSING_SIZE = '(a=>)()'.length;
const INNERMOST_BRACKETS = /\([^()[\]]*\)|\[[^()[\]]*\]/g;

/** The code in parentheses, unless it binds as tightly as a call does. */
export function grouped(code: string): string {
  let outline = code.replace(LITERALS, '_');
  for (let before = ''; before !== outline; ) {
    before = outline;
    outline = outline.replace(INNERMOST_BRACKETS, '_');
  }
  return /^(?:new )?[$_a-zA-Z][\w$.]*$/.test(outline) ? code : `(${code})`;
}

/** The code as an operand of an operator. */
export function operand(code: string): string {
  return /^\d+$/.test(code) ? code : grouped(code);
}

/** Stands for `eval` of a `join`, since `eval` must never see users' data. */
function evalJoined(list: Value[], isProduct: boolean): number | undefined {
  let total = Number(isProduct);
  for (const item of list) {
    if (typeof item === 'string' && LEADING_ZERO.test(item)) return Number.NaN;
    total = isProduct ? total * Number(item) : total + Number(item);
  }
  return list.length > 0 ? total : undefined;
}

function compile(template: string, holes: readonly string[]): Operator['apply'] {
  const guards = holes
    .filter((hole) => hole.startsWith('$count'))
    .map((hole) => `if(${hole}>${LARGEST_COUNT})return;`);
  const body = template
    .replace(IN_PLACE, '$1.slice()')
    .replace(EVAL_OF_JOIN, 'evalJoined($1,"$2"=="*")');
  const source = `return(${holes})=>{let $f,$t;${guards.join('')}return ${body}}`;
  return new Function('evalJoined', 'Buffer', source)(evalJoined, Buffer.from);
}

function fill(template: string, holes: readonly string[], codes: readonly string[]): string {
  return template.replace(HOLES, (hole, _, at: number) => {
    const code = codes[holes.indexOf(hole)] as string;
    const [before, after] = [template[at - 1] ?? '', template[at + hole.length] ?? ''];
    if (/[([,.]/.test(before) && /[)\],]/.test(after)) return code;
    return /[.[]/.test(after) ? grouped(code) : operand(code);
  });
}

/** An operand that the template repeats is passed to it once, if that is shorter. */
function spellOnce(template: string, holes: readonly string[], codes: readonly string[]): string {
  const usesOf = (hole: string): number => template.split(new RegExp(`\\${hole}\\b`)).length - 1;
  const at = holes.findIndex(
    (hole, index) => (usesOf(hole) - 1) * (sizeOf(codes[index] as string) - 1) > PASSING_SIZE,
  );
  if (at < 0) return fill(template, holes, codes);
  return `($a=>${fill(template, holes, codes.with(at, '$a'))})(${codes[at]})`;
}

/**
 * Templates are this project's own text: none holds anything of a user's. One that is slow or
 * unsafe to run comes with an `apply` that gives the same values, or nothing.
 */
export function operatorFrom(template: string, cost: number, apply?: Operator['apply']): Operator {
  const holes = [...new Set(template.match(HOLES))];
  return {
    ...habitsOf(template),
    cost,
    size: sizeOf(template.replace(HOLES, '')),
    operands: holes.map((hole) => SLOTS.get(hole.replace(/[$\d]/g, '')) as Slot),
    apply: apply ?? compile(template, holes),
    spell: (codes) => spellOnce(template, holes, codes),
  };
}
