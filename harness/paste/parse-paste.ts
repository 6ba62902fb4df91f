import { UsageError } from '../usage-error.ts';
import { interpret } from './cells/interpret.ts';
import { findCandidates } from './choose/candidates.ts';
import { type Ranked, rank } from './choose/rank.ts';
import { doubtsAbout, leftovers, likeliestBlock, summaryOf } from './doubts.ts';
import type { Columns, Paste, PasteOptions } from './reading.ts';
import { toOutline } from './text/outline.ts';
import { groupBy } from './text/tally.ts';

const MAX_READINGS = 5;
/** Below these chances a reading is not offered, and not taken from a bare list or a question. */
const [CONCEIVABLE, BARE, LIKELY] = [0.002, 0.1, 0.35];

/** Finds the test cases in a pasted block or question. Nothing in it is evaluated. */
export function parsePaste(text: string, options: PasteOptions = {}, known?: Columns): Paste {
  const outline = toOutline(text, options);
  const { lines, wording } = outline;
  const isQuestion = wording !== '';
  const { separator, columns, layout, reading } = options;
  const isDirected = Boolean(separator ?? columns ?? layout ?? options.lines ?? reading);
  const ranked = rank(findCandidates(outline, options), outline);
  const offered = alternatives(ranked);
  const readings = offered.map(summaryOf);
  const chosen = offered[(reading ?? 1) - 1];
  if (reading !== undefined && !chosen) {
    const remedy = `It has ${readings.length}. Leave out --reading to take the best.`;
    throw new UsageError(`The text has no reading ${reading}.`, remedy);
  }
  const isTaken = chosen && (isDirected || chosen.chance >= (isQuestion ? LIKELY : BARE));
  const values = isTaken ? interpret(chosen.proposal, wording, options, known) : undefined;
  if (!chosen || !values?.cases[0]) {
    const skipped = values?.skipped ?? likeliestBlock(lines, ranked);
    return { cases: [], skipped, choices: [], readings, isQuestion };
  }
  const { cases, inputNames, rules } = values;
  const doubts = (isDirected ? [] : doubtsAbout(offered, ranked, isQuestion)).concat(
    values.choices,
  );
  const choices = [...groupBy(doubts, (it) => it.otherwise).values()].flatMap((it) =>
    it.slice(0, 1),
  );
  const skipped = leftovers(lines, chosen.proposal, values.skipped);
  return { cases, inputNames, isQuestion, ...rules, skipped, choices, readings };
}

/** The best readings that each find something new. */
function alternatives(ranked: Ranked[]): Ranked[] {
  const seen = new Set<string>();
  const novel = ranked.filter(({ keys, chance }, at) => {
    const before = seen.size;
    for (const key of keys) seen.add(key);
    return at === 0 || (seen.size > before && chance >= CONCEIVABLE);
  });
  return novel.slice(0, MAX_READINGS);
}
