import type { Value } from '../../values/value.ts';

/** An expression is wanted that gives each output from the same row's inputs. */
export interface Problem {
  /** Row by row. The variables are spelled by `variableName`. */
  inputs: Value[][];
  outputs: Value[];
  /** The variables that the answer may read, if not all. */
  reads?: readonly number[];
  /** The variables that the code to be replaced does without. */
  remote?: readonly number[];
  /** In a callback over a list: the variable of the item, which the index and the list follow. */
  itemAt?: number;
  /** Any truthy value may stand for true, and any falsy one for false. */
  isCondition: boolean;
  /** Literals of the user's code, which the answer is likely to need too. */
  constants: (number | string)[];
  /** Only an expression of at most this `sizeOf` is of use. */
  maxSize: number;
}

const VARIABLES = /\$v(\d+)/g;

export function variableName(index: number): string {
  return `$v${index}`;
}

/** The code with other names in place of the problem's variables. */
export function withVariables(code: string, names: readonly string[]): string {
  return code.replace(VARIABLES, (variable, index) => names[Number(index)] ?? variable);
}

/** The same, with names for its own variables too that shorten to a letter rather than to `$`. */
export function withPlainNames(code: string, names: readonly string[]): string {
  return withVariables(code, names).replace(/\$([a-z]\d*)\b/g, '$1_');
}

export function widthOf({ inputs }: Problem): number {
  return inputs[0]?.length ?? 0;
}

/** The indices of the variables that the answer may read. */
export function readableIn(problem: Problem): readonly number[] {
  return problem.reads ?? [...Array(widthOf(problem)).keys()];
}

/** What the body of a callback with so many parameters may read. They follow the problem's variables. */
export function readableInCallback(problem: Problem, parameters: number): number[] {
  const own = Array.from({ length: parameters }, (_, at) => widthOf(problem) + at);
  return [...readableIn(problem), ...own];
}

/** The length once each variable has a name of one letter. */
export function sizeOf(code: string): number {
  return code.replace(/\$[a-z]\d*/g, '_').length;
}

export function shortest(codes: Iterable<string | undefined>): string | undefined {
  let best: string | undefined;
  for (const code of codes) {
    if (code !== undefined && (best === undefined || sizeOf(code) < sizeOf(best))) best = code;
  }
  return best;
}

/** The problem on some of its rows, perhaps with other outputs. */
export function onRows(
  problem: Problem,
  rows: readonly number[],
  outputOf: (row: number) => Value = (row) => problem.outputs[row],
): Problem {
  const inputs = rows.map((row) => problem.inputs[row] as Value[]);
  return { ...problem, inputs, outputs: rows.map(outputOf) };
}
