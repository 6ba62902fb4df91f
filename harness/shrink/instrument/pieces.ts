import type { AnyNode, Function as FunctionNode, Program, Statement } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isLiveAfter } from './liveness.ts';
import { nodesIn, writtenBy } from './nodes.ts';
import { type Operand, operandsOf } from './operands.ts';
import { type Script, through, type Wrapping } from './script.ts';
import { tableSharesIn } from './tables.ts';

/** A stretch of a script that one expression could replace. */
export interface Piece {
  start: number;
  end: number;
  /** What stands around the expression in its place, such as `return` and `;`. */
  before: string;
  after: string;
  /** Only its truth matters. */
  isCondition: boolean;
  /** It is the rest of a program, and its value is what the program prints. */
  isOutput: boolean;
  /** The variables that it mentions. */
  names: string[];
  /** The items and lengths that it reads, such as `a[i+1]`, which can stand as variables too. */
  operands: Operand[];
  /** Its share of the constant tables that it reads, which go once nothing reads them. */
  tableShare: number;
  /** Calls `$$in` where the piece starts, and `$$out` with its value. `enter` is the first call. */
  wrappings(enter: string, id: number): Wrapping[];
}

const SHORTEST_EXPRESSION = 7;
/** An expression this long may also use so many of the variables that precede it. */
const [LONG_EXPRESSION, NEARBY_NAMES] = [18, 3];
const MOST_RESULTS = 3;
const TRACED_EXPRESSIONS =
  /^(?:Binary|Logical|Conditional|Call|Unary|Member|Array|Chain)Expression$|^TemplateLiteral$/;
const COMPOUND_STATEMENTS = /^(?:For|ForIn|ForOf|While|DoWhile|Switch|If)Statement$/;

function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes('Function');
}

function namesIn(...roots: AnyNode[]): string[] {
  const names = roots
    .flatMap(nodesIn)
    .flatMap((node) => (node.type === 'Identifier' ? node.name : []));
  // After renaming, a longer name is a built-in.
  return [...new Set(names)].filter((name) => name.length <= 2);
}

/** Whether the node is there for its value, so that it can stand in a call. */
function isValue(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (!parent || parent.type === 'ChainExpression' || parent.type === 'UpdateExpression')
    return false;
  if (parent.type === 'TaggedTemplateExpression' || parent.type.endsWith('Pattern')) return false;
  if (parent.type === 'UnaryExpression') return parent.operator !== 'delete';
  if ('callee' in parent) return parent.callee !== node;
  const isTarget = /^(?:AssignmentExpression|For(?:In|Of)Statement)$/.test(parent.type);
  return !(isTarget && 'left' in parent && parent.left === node);
}

function isTested(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === 'UnaryExpression') return parent.operator === '!';
  return 'test' in parent && parent.type !== 'SwitchCase' && parent.test === node;
}

function piece(start: number, end: number, names: string[], wrappings: Piece['wrappings']): Piece {
  return {
    start,
    end,
    before: '(',
    after: ')',
    isCondition: false,
    isOutput: false,
    names,
    operands: [],
    tableShare: 0,
    wrappings,
  };
}

/** Parameters, or the variables just before a node, may give its value in fewer steps than its own. */
function withNearbyNames(
  node: AnyNode,
  ancestors: readonly AnyNode[],
  identifiers: readonly AnyNode[],
  count: number,
): string[] {
  const parameters = ancestors.filter(isFunction).flatMap(({ params }) => params);
  const own = namesIn(node, ...parameters);
  const earlier = namesIn(...identifiers.filter(({ end }) => end <= node.start).reverse());
  return [...own, ...earlier.filter((name) => !own.includes(name)).slice(0, count)];
}

function expressionPiece(
  node: AnyNode,
  ancestors: readonly AnyNode[],
  identifiers: readonly AnyNode[],
  tables: ReadonlyMap<string, number>,
): Piece[] {
  const parent = ancestors.at(-2) as AnyNode;
  const tableShare = identifiers
    .filter(({ start, end }) => start >= node.start && end <= node.end)
    .reduce((sum, each) => sum + (tables.get(each.type === 'Identifier' ? each.name : '') ?? 0), 0);
  const isField =
    node.type === 'MemberExpression' && !node.computed && node.object.type === 'Identifier';
  const isWorthwhile =
    TRACED_EXPRESSIONS.test(node.type) &&
    node.end - node.start + tableShare >= SHORTEST_EXPRESSION &&
    !isField;
  const isInChain = ancestors.slice(0, -1).some(({ type }) => type === 'ChainExpression');
  if (!isWorthwhile || isInChain || !isValue(node, parent)) return [];
  const isBody = parent.type === 'ArrowFunctionExpression';
  const assigns = nodesIn(node).some(({ type }) => /^(?:Assignment|Update)Expression$/.test(type));
  if (assigns && !isBody) return [];
  const count = node.end - node.start < LONG_EXPRESSION ? 0 : NEARBY_NAMES;
  const names = withNearbyNames(node, ancestors, identifiers, count).filter(
    (name) => !tables.has(name),
  );
  const operands = operandsOf(node).filter(({ holder }) => !tables.has(holder));
  const found = piece(node.start, node.end, names, (enter, id) => [
    through('$$out', node, id, enter),
  ]);
  return [{ ...found, isCondition: isTested(node, parent), operands, tableShare }];
}

/** A loop or a branching statement, as the new values of the variables that it changes for later. */
function statementPiece(
  statement: AnyNode,
  ancestors: readonly AnyNode[],
  identifiers: readonly AnyNode[],
): Piece[] {
  const nodes = nodesIn(statement);
  const isCompound = COMPOUND_STATEMENTS.test(statement.type) || nodes.some(isFunction);
  if (!isCompound || !/(?<!Block|Labeled)Statement$/.test(statement.type)) return [];
  if (ancestors.at(-2)?.type === 'LabeledStatement' || returnsOf(statement).length > 0) return [];
  const written = [...new Set(nodes.flatMap((node) => writtenBy(node) ?? []))];
  const results = written.filter((name) => isLiveAfter(ancestors, name));
  if (results.length === 0 || results.length > MOST_RESULTS) return [];
  const target = results.length > 1 ? `[${results}]` : results[0];
  const names = withNearbyNames(statement, ancestors, identifiers, NEARBY_NAMES);
  const found = piece(statement.start, statement.end, names, (enter, id) => [
    {
      node: statement,
      before: `{var $$at${id}=${enter};`,
      after: `;$$out(${id},$$at${id},${target})}`,
    },
  ]);
  return [{ ...found, before: `${target}=`, after: ';' }];
}

/** The statements from one on to the last, for the first few places where that may pay. */
function tailsOf(statements: readonly Statement[], others: AnyNode[]): [Statement, Piece][] {
  const end = statements.at(-1)?.end ?? 0;
  return statements.flatMap((first, index) => {
    const previous = statements[index - 1];
    const isWorthwhile =
      !previous || previous.type === 'IfStatement' || COMPOUND_STATEMENTS.test(first.type);
    const names = namesIn(...others, ...statements);
    return isWorthwhile ? [[first, piece(first.start, end, names, () => [])]] : [];
  });
}

function returnsOf(body: AnyNode): AnyNode[] {
  const values: AnyNode[] = [];
  fullAncestor(body, (node, _, ancestors) => {
    const each = node as AnyNode;
    const isOwn = !(ancestors as AnyNode[]).some(isFunction);
    if (each.type === 'ReturnStatement' && each.argument && isOwn) values.push(each.argument);
  });
  return values;
}

function functionTails({ body, params, generator }: FunctionNode): Piece[] {
  if (body.type !== 'BlockStatement' || generator) return [];
  const returns = returnsOf(body);
  return tailsOf(body.body, params).map(([first, tail]) => ({
    ...tail,
    before: 'return(',
    wrappings: (enter, id) => [
      { node: first, before: `var $$at${id}=${enter};`, after: '' },
      ...returns.map((value) => through('$$out', value, id, `$$at${id}`)),
    ],
  }));
}

function programTails({ body }: Program, print: string): Piece[] {
  return tailsOf(body as Statement[], []).map(([first, tail]) => ({
    ...tail,
    before: `${print}(`,
    isOutput: true,
    wrappings: (enter, id) => [{ node: first, before: `$$out(${id},${enter},0);`, after: '' }],
  }));
}

/** The call with which the script would print. */
export function printerOf({ script }: Pick<Script, 'script'>): string {
  return /\b(?:print|alert)(?=[(`])/.exec(script)?.[0] ?? 'console.log';
}

/** Its expressions, loops, and the ends of its functions, longest first. */
export function piecesOf(script: Script): Piece[] {
  const { tree, convention } = script;
  const isProgram = convention.entry.kind === 'program' && convention.output === 'print';
  const pieces = isProgram ? programTails(tree, printerOf(script)) : [];
  const identifiers = nodesIn(tree)
    .filter(({ type }) => type === 'Identifier')
    .sort((first, second) => first.start - second.start);
  const tables = tableSharesIn(tree);
  fullAncestor(tree, (each, _, ancestors) => {
    const node = each as AnyNode;
    if (isFunction(node)) pieces.push(...functionTails(node));
    pieces.push(...statementPiece(node, ancestors as AnyNode[], identifiers));
    pieces.push(...expressionPiece(node, ancestors as AnyNode[], identifiers, tables));
  });
  const worthOf = ({ start, end, tableShare }: Piece): number => end - start + tableShare;
  return pieces.sort((first, second) => worthOf(second) - worthOf(first));
}
