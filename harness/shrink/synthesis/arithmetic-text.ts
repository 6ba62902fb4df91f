const TOKENS = /(?:0|[1-9]\d*)(?:\.\d+)?|\+\+|--|\*\*|\/[/*]|\S/g;
const LONGEST = 300;
const LEVELS: readonly ReadonlyMap<string, (left: number, right: number) => number>[] = [
  new Map([
    ['+', (left: number, right: number): number => left + right],
    ['-', (left: number, right: number): number => left - right],
  ]),
  new Map([
    ['*', (left: number, right: number): number => left * right],
    ['/', (left: number, right: number): number => left / right],
    ['%', (left: number, right: number): number => left % right],
  ]),
];

/** What `eval` gives for numbers, brackets and `+ - * / %`. For any other text it is `NaN`. */
export function calculate(text: string): number {
  const tokens = text.length > LONGEST ? [] : (text.match(TOKENS) ?? []).reverse();
  function operand(): number {
    const token = tokens.pop() ?? '';
    if (token === '-' || token === '+') return token === '-' ? -operand() : operand();
    if (token !== '(') return /^\d/.test(token) ? Number(token) : Number.NaN;
    const inner = expression(0);
    return tokens.pop() === ')' ? inner : Number.NaN;
  }
  function expression(level: number): number {
    const operators = LEVELS[level];
    if (!operators) return operand();
    let value = expression(level + 1);
    for (;;) {
      const apply = operators.get(tokens.at(-1) ?? '');
      if (!apply) return value;
      tokens.pop();
      value = apply(value, expression(level + 1));
    }
  }
  const value = expression(0);
  return tokens.length === 0 ? value : Number.NaN;
}
