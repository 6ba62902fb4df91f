import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { metered } from './meter.ts';
import { parse } from './parse.ts';
import { print } from './print.ts';

const METER = '$$step=$$enter=()=>{};$$leave=(_,result)=>result;';

test.each([
  'for(i=s=0;i<n;)s+=++i',
  'for(i=s=0;i<n;)s+=++i;s+1',
  '7;for(i=0;i<n;i++);',
  '7;for(i=0;i<n;i++)if(i<1)8',
  'for(x of[1,2])for(i=0;i<n-x;i++)i+x',
  'i=0;while(i<n){for(;!i;)i++;i++}',
  'if(n)for(k in"ab")k;else 5',
  'for(i=0;;){i++;if(i>n)break}',
  'for(var i=0;i<n;i++)i',
])('the metered form of eval(%j) gives the same', (code) => {
  const source = `[0,1,2,3].map(n=>eval(${JSON.stringify(code)}))`;
  expect([...runInNewContext(METER + print(metered(parse(source))))]).toEqual([
    ...runInNewContext(source),
  ]);
});

test('a plain loop is metered without its eval', () => {
  expect(print(metered(parse('eval("for(;i--;)s+=i")')))).not.toContain('eval');
});
