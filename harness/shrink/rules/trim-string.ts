import { isPropertyName } from '../rewrite/context.ts';
import { nameOf } from '../rewrite/functions.ts';
import type { Rewrite, Rule } from '../rewrite/rule.ts';
import { string } from '../syntax/node.ts';
import type { SiteOf } from '../syntax/walk.ts';

const LONGEST_TRIED_THROUGHOUT = 40;

export default {
  name: 'trim-string',
  summary: 'Delete characters of a string that make no difference, such as trailing spaces.',
  examples: [
    ['"ab "', '"ab"'],
    ['"a  \\nb \\n"', '"a\\nb\\n"'],
  ],
  reach: 'blind',
  on: ['string'],
  *apply(site: SiteOf<'string'>): Iterable<Rewrite> {
    if (isPropertyName(site)) return;
    const characters = [...site.node.value];
    // Text that is searched or looked up may have entries that no input needs, unlike text that is shown.
    const isTable = site.parent?.node.kind === 'member' || nameOf(site) !== undefined;
    const isTriedThroughout = isTable && characters.length <= LONGEST_TRIED_THROUGHOUT;
    for (const [index, character] of characters.entries()) {
      const isAtEdge = index === 0 || index === characters.length - 1;
      const isWorthTrying = isAtEdge || character <= ' ' || isTriedThroughout;
      if (isWorthTrying && character !== characters[index + 1])
        yield string(characters.toSpliced(index, 1).join(''));
    }
    yield string(site.node.value.replace(/ +$/gm, ''));
    yield string(site.node.value.replace(/^ /gm, ''));
  },
} satisfies Rule<'string'>;
