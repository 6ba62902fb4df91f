import { expect, test } from 'vitest';
import { withWorkbench } from '../../check/workbench.ts';
import { judgeSolution } from '../../judge/judge-solution.ts';
import { makeTask } from '../../testing/workspace.ts';
import { crossovers } from '../ideas/crossover.ts';
import { withReplacements } from '../ideas/tasks.ts';
import { scriptOf, textOf } from './script.ts';
import { tracesOf } from './trace.ts';

function traced(examples, ...codes) {
  return withWorkbench({ cwd: makeTask(examples, {}) }, async (workbench) =>
    workbench.use({ judge: await workbench.load('task'), seed: 1 }, async (context) => {
      const all = [];
      for (const code of codes) {
        const { source } = await judgeSolution(context, workbench.draft('a.js', code), {
          minify: false,
        });
        const script = scriptOf(source);
        const traces = await tracesOf(
          context,
          script,
          context.judge.challenge.cases,
          () => Infinity,
        );
        all.push({ script, traces, steps: [] });
      }
      return all;
    }),
  );
}

/** The first row of the piece that starts so, with its variables by name. */
function rowAt({ script, traces }, start, before) {
  const { names, rows } = traces.find(
    ({ piece }) => textOf(script, piece).startsWith(start) && piece.before === before,
  );
  const variables = Object.fromEntries(names.map((name, at) => [name, rows[0].inputs[at]]));
  return [variables, rows[0].output];
}

test('a loop, an expression and the end of a function each show their values', async () => {
  const code = 'a=>{const r=[];for(const x of a)r.push(x*x+x*2);a=0;return r.join("-")}';
  const [host] = await traced([[[[1, 2]], '3-8']], code);
  expect(rowAt(host, 'for', 'r=')).toEqual([{ a: [1, 2], r: [] }, [3, 8]]);
  expect(rowAt(host, 'x*x', '(')).toEqual([{ a: [1, 2], x: 1 }, 3]);
  expect(rowAt(host, 'const', 'return(')).toEqual([{ a: [1, 2] }, '3-8']);
});

test('a loop shows every variable that is read after it, also in a later round', async () => {
  const code = 'n=>{for(c=0;n>9;c++){m=n;for(n=1,s=0;m;m=m/10|0)n*=m%10,s++;c+=s}return c}';
  const [host] = await traced([[[25], 6]], code);
  expect(rowAt(host, 'for(n=1', '[n,s]=')[1]).toEqual([10, 2]);
});

test('an item stands as a variable of its own, unless it is from a constant table', async () => {
  const code = 's=>(t={a:1,b:2},i=0,t[s[i]]*t[s[i+1]]+s.length)';
  const [host] = await traced(
    [
      [['ab'], 4],
      [['bbb'], 7],
    ],
    code,
  );
  const [variables] = rowAt(host, 't[s[i]]*', '(');
  expect(variables).toMatchObject({ 's[i]': 'a', 's[i+1]': 'b', 's.length': 2 });
  expect(variables).not.toHaveProperty(['t[s[i]]']);
});

test('each lookup in a long constant table has a share of it, and does without it', async () => {
  const table = '[0,10,20,30,40,50,60,70]';
  const [host] = await traced([[[2], 50]], `n=>{const t=${table};return t[n]+t[n+1]}`);
  const shares = host.traces.map(({ piece }) => [textOf(host.script, piece), piece.tableShare]);
  expect(Object.fromEntries(shares)).toMatchObject({ 't[n]': 12, 't[n]+t[n+1]': table.length });
  expect(rowAt(host, 't[n]+', '(')).toEqual([{ n: 2 }, 50]);
});

test('the end of a program gives what it prints, without the reports', async () => {
  const [host] = await traced([[[2], '0\n1']], 'n=readline();for(i=0;i<n;i++)print(i)');
  expect(rowAt(host, 'for', 'print(')).toEqual([{ n: '2' }, '0\n1']);
});

test("another solution's part is put in the host's variables", async () => {
  const [host, donor] = await traced(
    [
      [[[1, 5, 2]], 15],
      [[[9, 4]], 18],
    ],
    'a=>a.reduce((m,x)=>x>m?x:m)*a.length',
    'l=>Math.max(...l)*l.filter(_=>true).length',
  );
  const { script } = withReplacements(host.script, crossovers(host, donor).slice(0, 1));
  expect(script.replaceAll(' ', '')).toBe('a=>(Math.max(...a))*a.length');
});
