import { type Context, isStep } from '../rewrite/context.ts';
import { labelOf, nameOf, receiverOf } from '../rewrite/functions.ts';
import { js } from '../rewrite/pattern.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { offsetAt } from '../rewrite/sums.ts';
import { member, number } from '../syntax/node.ts';
import { same } from '../syntax/print.ts';
import type { Edit, Site, SiteOf } from '../syntax/walk.ts';

export default {
  name: 'use-split',
  summary: 'Split a text at a separator, instead of finding it and slicing on both sides.',
  examples: [
    ['i=s.indexOf("=");c(s.slice(0,i),s.slice(i+1))', '[a,b]=s.split`=`;c(a,b)'],
    ['c(s.slice(0,i=s.search`=`),s.slice(-~i))', 'c(s.split`=`[0],s.split`=`[1])'],
  ],
  reach: 'wide',
  on: ['call'],
  *apply(site: SiteOf<'call'>, context: Context): Iterable<Rewrite> {
    const [, separator] = site.node.kids;
    if (!separator || !/^(indexOf|lastIndexOf|search)$/.test(labelOf(site.node))) return;
    const [text, position] = [receiverOf(site.node), nameOf(site)];
    const definition = position && (site.parent as Site);
    const isOwnStep = definition !== undefined && isStep(definition);
    const uses = [
      ...(isOwnStep ? [] : [definition ?? site]),
      ...(position ? context.reads(position) : []),
    ];
    const cuts: [slice: Site, side: number][] = [];
    for (const use of uses) {
      const { site: argument, amount } = offsetAt(use);
      const slice = argument.parent;
      if (
        !slice ||
        !same(receiverOf(slice.node), text) ||
        !/^s(lice|ubstr)/.test(labelOf(slice.node))
      )
        return;
      cuts.push([slice, amount > 0 ? 1 : 0]);
    }
    const parts = js`${text}.split(${separator})`;
    if (!isOwnStep) {
      yield cuts.map(([slice, side]): Edit => [slice, member(parts, number(side))]);
      return;
    }
    const named = cuts.map(([slice, side]): Edit => [slice, context.fresh(side)]);
    yield [[definition, js`[${context.fresh(0)},${context.fresh(1)}]=${parts}`], ...named];
  },
} satisfies Rule<'call'>;
