import { afterAll, expect, test } from 'vitest';
import { ANY_FORM } from './screen-protocol.ts';
import { Screener } from './screener.ts';

const screener = new Screener({ capture: true, seed: 1, varyRandom: false, mayCrash: false }, 64);
for (const id of [0, 1]) {
  screener.define({ id, input: [id], limit: { steps: 50, depth: 10 }, outputBytes: 100 });
  screener.accept([id, id * 2, ANY_FORM]);
}
afterAll(() => screener.close());

async function passes(codes, alone = []) {
  const candidates = codes.map((code) => ({ code, caller: '(f,n)=>f(n)' }));
  const results = await screener.screen(candidates, {
    together: [0, 1],
    alone,
    unknowns: 'first',
    timeoutMs: 300,
  });
  return results.map(({ used }) => used !== undefined);
}

test.each([
  ['is wrong', 'n=>n'],
  ['does not parse', 'n=>('],
  ['runs out of steps', 'n=>{for(;;)$$step()}'],
  ['catches the end of its steps', 'n=>{try{for(;;)$$step()}catch{}return n*2}'],
  ['nests too deeply', 'f=(n,d=20)=>$$leave($$enter(),d?f(n,d-1):n*2)'],
  ['loops unmetered', 'n=>{for(;;);}'],
  ['ignores the watchdog', 'n=>[].includes.call({length:2**53},1)'],
  ['fills the heap', 'n=>{for(a=[];;)a.push(Array(1e7).fill(n))}'],
])('a candidate that %s fails alone', async (_, code) => {
  expect(await passes(['n=>n*2', code, 'n=>n+n'])).toEqual([true, false, true]);
});

test('a candidate may be allowed only a share of the steps', async () => {
  const code = 'n=>{for(i=20;i--;)$$step();return n*2}';
  const scripts = [1, 0.2].map((allowance) => ({ code, caller: '(f,n)=>f(n)', allowance }));
  const plan = { together: [0, 1], alone: [], unknowns: 'first', timeoutMs: 5000 };
  const [full, short] = await screener.screen(scripts, plan);
  expect([full.strain, short.failedAt]).toEqual([0.4, 0]);
});

test('no candidate sees the globals of another', async () => {
  expect(await passes(['n=>n*(k=2)', 'n=>n*k'])).toEqual([true, false]);
});

test('a function that needs an earlier call fails when a case runs alone', async () => {
  const code = 'n=>n?k:(k=2,0)';
  expect([await passes([code]), await passes([code], [1])]).toEqual([[true], [false]]);
});

test("it keeps to one runtime's rules, and stops an endless program", async () => {
  const quota = { terms: 2, words: 2 };
  const endless = new Screener({ capture: false, seed: 1, platform: 'd8', quota }, 64);
  endless.define({ id: 0, input: [''], limit: { steps: 50, depth: 10 }, outputBytes: 100 });
  const scripts = ['for(i=0;;)console.log([i++])', 'print(0);process'].map((code) => ({ code }));
  const plan = { together: [0], alone: [], unknowns: 'all', timeoutMs: 5000 };
  const [stopped, foreign] = await endless.screen(scripts, plan).finally(() => endless.close());
  expect(stopped.unknown).toEqual([[0, { printed: '0\n1\n', stopped: true }]]);
  expect(foreign.failedAt).toBe(0);
});
