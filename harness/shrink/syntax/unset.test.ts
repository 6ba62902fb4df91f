import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { parse } from './parse.ts';
import { unsetVariables } from './unset.ts';

test.each([
  'n=>a',
  'n=>a+(a=n)',
  'n=>a+=n',
  'n=>[n].map(x=>a++)',
  'n=>{for(;a<n;a=n);}',
  'n=>{for(i=0;i<n;i++)a;a=0}',
  'n=>n?a:a=1',
  'n=>a[a=[]]=1',
])('%s reads a variable that nothing has set', (code) => {
  expect(unsetVariables(parse(code))).toEqual(['a']);
  expect(() => runInNewContext(code)(2)).toThrow('a is not defined');
});

test.each([
  'n=>(a=n)+a',
  'n=>[n].map(x=>a++,a=0)',
  'n=>{for(i=0;i<n;a=i++)i&&a}',
  'n=>{for(i=0;i<n;i+=a)a=1}',
  'n=>{for(a of[n])a}',
  'n=>([a,{b}]=[n,{}],a+b)',
  'f=n=>n?f(n-1,a=n):a',
  'g=n=>a(n);a=x=>x;n=>g(n)',
  'n=>{a;var a}',
  'n=>{return a();function a(){}}',
  'n=>{try{throw n}catch(a){a}}',
])('%s reads none', (code) => {
  expect(unsetVariables(parse(code))).toEqual([]);
  expect(() => runInNewContext(code)(2)).not.toThrow();
});
