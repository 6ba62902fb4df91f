import { expect, test } from 'vitest';
import { calculate } from './arithmetic-text.ts';

test.each(['1 + 2 * 3', '(1+2)*-3', '8/4/2 - 1 - 1', '7%4+0.5', '2- -3', '-(+4)'])(
  '%s is what the engine makes of it',
  (text) => expect(calculate(text)).toBe(new Function(`return ${text}`)()),
);

test.each(['', '1 2', '(1', '1)', '2--3', '010', '2**3', '4//2', '1+x'])(
  '"%s" is not plain arithmetic',
  (text) => expect(calculate(text)).toBeNaN(),
);
