import { evaluate } from '../rewrite/constant.ts';
import type { Context } from '../rewrite/context.ts';
import { returning, toExpression, ZERO } from '../rewrite/flow.ts';
import { methodCall } from '../rewrite/functions.ts';
import { iterationsOf } from '../rewrite/iterations.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import {
  arrow,
  assign,
  make,
  NONE,
  type Node,
  number,
  series,
  stepsOf,
  unary,
} from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { SiteOf } from '../syntax/walk.ts';

export default {
  name: 'loop-to-map',
  summary: 'Run a loop as `map`, `some` or `replace`, which are expressions and bring an index.',
  examples: [
    ['for(x of a)c(x)', 'a.map(x=>c(x))'],
    ['for(i=0;i<a.length;i++)c(a[i],i)', '[...a].map((b,i)=>c(b,i))'],
    ['for(i=0;i<n;i++)c(i)', '[...Array(n)].map((a,i)=>c(i))'],
    ['x=>{for(y of x)if(y)return 1;return 0}', 'x=>{if(x.some(y=>y?1:0))return 1;return 0}'],
    ['for(;n;n=n/10|0)c(n%10)', '[...n+""].map(a=>c(+a))'],
    ['for(i=0;i<s.length;i+=2)c(s.slice(i,i+2))', 's.match(/..?/g).map(a=>c(a))'],
    ['for(i=-1;i<=1;i++)c(i)', '[-1,0,1].map(i=>c(i))'],
    ['for(i=0;i<n;)c(a[i++])', 'a.map(b=>c(b))'],
    ['for(i=j;i<k;i++)c(a[i])', 'a.slice(j,k).map(b=>c(b))'],
    ['for(i=0;i+k<=a.length;i++)c(i)', 'a.slice(k-1).map((b,i)=>c(i))'],
    ['for([i,x]of a.entries())c(x,i)', 'a.map((x,i)=>c(x,i))'],
    ['for(j=0;j<i;j++)c(a[j],j)', 'a.map((b,j)=>j<i&&c(b,j))'],
    ['for(j=i+1;j<=a.length;j++)c(j)', 'a.slice(i).map((b,j)=>c(j+i+1))'],
  ],
  reach: 'structural',
  on: ['for', 'each', 'while'],
  *apply({ node }: SiteOf<'for' | 'each' | 'while'>, context: Context): Iterable<Rewrite> {
    for (const { setup, list, params, body } of iterationsOf(node, context)) {
      const run = (method: string, code: Node): Node =>
        methodCall(list, method, [arrow(params, code)]);
      const steps = stepsOf(body);
      const plain = toExpression(steps, { end: NONE, continue: ZERO });
      if (plain) {
        yield series([...setup, run('map', plain)]);
        continue;
      }
      const results: Node[] = [];
      const stops = toExpression(steps, {
        end: ZERO,
        continue: ZERO,
        break: number(1),
        return(value: Node): Node {
          results.push(value);
          return number(1);
        },
      });
      const [result] = results;
      if (!stops) continue;
      if (!result) {
        yield series([...setup, run('some', stops)]);
        continue;
      }
      const exit = (test: Node, value: Node): Node =>
        series([...setup, make('if', '', [test, returning(value), NONE])]);
      const found = context.fresh(2);
      const element = params[0] ?? NONE;
      if (results.every((each) => same(each, result))) {
        if (same(result, element)) yield exit(assign(found, run('find', stops)), found);
        else if (same(result, params[1] ?? NONE))
          yield exit(unary('~', assign(found, run('findIndex', stops))), found);
        else yield exit(run('some', stops), result);
        if (result.kind !== 'name' && evaluate(result) !== undefined) continue;
      }
      const recording = toExpression(steps, {
        end: ZERO,
        continue: ZERO,
        return: (value) => series([assign(found, value), number(1)]),
      });
      if (recording) yield exit(run('some', recording), found);
    }
  },
} satisfies Rule<'for' | 'each' | 'while'>;
