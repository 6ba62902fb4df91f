import type { SourceLine } from '../../sites/read-html.ts';
import { toSourceLines } from '../../sites/read-markup.ts';
import type { PasteOptions } from '../reading.ts';
import { withoutAssertion } from './assertions.ts';
import { isData, isOutputData, withoutComment } from './cell.ts';
import { joinLiterals } from './join-literals.ts';
import { isBlank, isWording, type Line, paragraphsOf, textOf } from './lines.ts';
import { markPrograms } from './program.ts';
import { isCaseTitle, isPicture, isProse, isStatement, lastSentence, titleOf } from './prose.ts';
import { findArrows } from './split.ts';
import { isWholeCase } from './split-row.ts';
import { groupBy } from './tally.ts';

type Place = Line['place'];

/** A paste, split once into what every reader works from. */
export interface Outline {
  lines: Line[];
  /** The question's sentences in lower case, or nothing for a bare list of cases. */
  wording: string;
}

const TESTS =
  /\btest(?:ing)?[ -]?(?:cases?|data|inputs?|suite|vectors|battery|values|sets?)\b|\b(?:tests|e[xamp]{4}les|samples)\b|^(?:test )?i\/?o(?: pairs)?$|^(?:more |some )?cases$|\b(?:example|sample|expected) (?:i\/o|io|cases|runs?|inputs?|outputs?|results|values|usage)\b/;
const EXAMPLE =
  /\b(?:example|sample|for instance|e\.?g)\b|^test(?: #?\d+)?$|(?:in|for) the example/;
const NOTES =
  /^(?:notes?|hints?|constraints|leaderboards?|(?:the )?catalog(?:ue)?|bonus(?:es)?|related(?: \w+)?|references?|resources|read more|(?:time )?limits?|extra credit.*|(?:invalid|incorrect|wrong|disallowed|bad|non)[ -](?:outputs|answers|solutions|examples?))$|\b(?:reference|example|sample|un-?golfed|simple) (?:\w+ )?(?:implementation|solution|code|program)s?(?: \S+){0,2}$/;
const OTHER_HEADING =
  /^(?:(?:the|your|additional|general|challenge|other|further|some|final) )?(?:rules?|scoring|score|winning(?: \w+)?|winner|task|challenge|goal|spec(?:s|ifications?)?|clarifications?|restrictions|requirements|assumptions|background|introduction|details|definitions?|credits?|attribution|help|notes|remarks|input ?(?:\/|and|&) ?output)(?:$|(?: and| &|,|\/| criteri)[\w ]*$)/;
const OTHER_INDEX = /^(?=\S.{0,60}$)(?!.*\d \d).*\b(?:[01]|zero|one)[- ](?:index|based)[^.]*$/i;
const EXPLANATION = /^\W*(?:explanation|reason(?:ing)?|because|steps)\W{0,2}(?::|$)/i;
const LABEL =
  /^\W{0,9}(?:(?:sample|example|expected) )?(?:(in)|out)(?:put)?\b[ \d*]{0,5}(?:[:=]|$)/i;
const WORDS = /^\s*[A-Z][a-z]+(?:[ /-][A-Za-z&]+){0,4}(?: ?[:?])?\s*$/;

export function toOutline(text: string, options: PasteOptions): Outline {
  const [first, last] = options.lines ?? [1, Number.POSITIVE_INFINITY];
  const source = joinLiterals(toSourceLines(asTyped(text), options.markdown));
  const all = source
    .map(withoutAssertion)
    .map((it): Line => ({ ...it, role: roleOf(it), place: 'tests' }));
  markExplanations(all);
  refineRoles(all);
  const sentences = all.filter(({ role, text }) => /prose|statement/.test(role) && / /.test(text));
  const statements = sentences.filter(isWording).length;
  if (!options.lines) assignPlaces(all, statements > 2 ? 'statement' : 'tests');
  const isQuestion = statements > 0 || all.find((line) => !isBlank(line))?.role === 'prose';
  const lines = all.filter(({ number }) => number >= first && number <= last);
  return { lines, wording: isQuestion ? textOf(sentences).toLowerCase() : '' };
}

/** The text without the marks that copying from a page adds. */
function asTyped(text: string): string {
  // Authors start a code block with a zero-width space to keep its indentation.
  const spaced = text.replace(/\r\n?/g, '\n').replace(/^\uFEFF|^( *)\u200b/gm, '$1');
  const minus = /\u2212(?=\.?\d|-?>|Infinity)|(?<![\w)])[\u2013¯](?=\.?\d)/g;
  return spaced.replace(/[\u00a0\u2007\u202f]/g, ' ').replace(minus, '-');
}

function roleOf(line: SourceLine): Line['role'] {
  const text = line.text.trim();
  if (text === '' || isPicture(text)) return text ? 'statement' : 'blank';
  if (line.level || isCaseTitle(text) || (isShort(text) && placeAnnouncedBy(line)))
    return 'heading';
  const isHeader = /\S(?:\s{2}|\t| +\| )\s*(?:expected )?(?:output|result)/i.test(
    text.slice(0, 300),
  );
  if (!/[a-z]{2}/i.test(text) || isHeader || hasValueAtArrow(text) || isWholeCase(text))
    return 'data';
  const bare = withoutComment(text);
  if (bare !== text && !/[a-z]{2} /i.test(bare)) return 'data';
  if (isStatement(text) && line.block === undefined) return 'statement';
  return isProse(text) ? 'prose' : 'data';
}

function hasValueAtArrow(text: string): boolean {
  const [arrow] = findArrows(text);
  if (!arrow) return false;
  const [before, after] = [text.slice(0, arrow.start), text.slice(arrow.end).trim()];
  if (isData(before.trim()) || /\s\s$|, \d+ $/.test(before.slice(-12))) return true;
  return !isStatement(before) && (isOutputData(after) || !isProse(after));
}

/** What explains a labelled output is wording, however much its steps look like cases. */
function markExplanations(lines: Line[]): void {
  let state: 'output' | 'explanation' | undefined;
  // A word such as "Test" is no heading where it is an input.
  const inputs = lines.flatMap(({ text }, at) =>
    /^(?:in|out)put:$/i.test(lines[at - 1]?.text ?? '')
      ? text
      : (/^input: (.*)/i.exec(text)?.[1] ?? []),
  );
  const values = new Set(inputs.filter((text) => /^(?:test|example|sample)$/i.test(text)));
  for (const line of lines) {
    const label = LABEL.exec(line.text);
    if (line.role === 'heading' && values.has(line.text.trim())) line.role = 'data';
    if (label) state = label[1] ? undefined : 'output';
    else if (line.role === 'heading' || placeAnnouncedBy(line) === 'tests') state = undefined;
    else if (state && EXPLANATION.test(line.text)) state = 'explanation';
    if (state === 'explanation' && line.role !== 'blank') line.role = 'explanation';
  }
}

function separatorIn(text: string): string | undefined {
  const gap = /\S {3,}(?=\S)/.exec(text);
  const column = gap ? `column ${gap.index + gap[0].length}` : undefined;
  return findArrows(text)[0]?.arrow ?? /(?<=\S)\t|\| /.exec(text)?.[0] ?? column;
}

/** The roles that only a line's neighbours show. */
function refineRoles(lines: Line[]): void {
  for (const rows of paragraphsOf(lines)) {
    // A row that reads as a sentence is still a row where the others have its separator.
    const marks = groupBy(rows, ({ text, role }) => role === 'data' && separatorIn(text));
    for (const line of rows.slice(1)) {
      const mark = /^(?:prose|statement)$/.test(line.role) && separatorIn(line.text);
      if (mark && marks.get(mark)?.[1] && !line.text.endsWith(':')) line.role = 'data';
    }
  }
  markPrograms(lines);
  const filled = lines.filter((line) => !isBlank(line));
  for (const [index, line] of filled.entries()) {
    const { text, role, number } = line;
    const [above, below] = [filled[index - 1], filled[index + 1]];
    const follows = above?.number === number - 1 && /prose|data/.test(above.role);
    const goesOn = below?.number === number + 1 && /prose|data/.test(below.role);
    // A line of a poem may use the question's words, but it runs on between other lines.
    const runsOn = follows ? /[a-z,:;]$/.test(text) : /:$/.test(text) && below?.role === 'prose';
    const isVerse =
      goesOn && runsOn && !isPicture(text) && !(/:$/.test(text) && isStatement(text.slice(0, -1)));
    if (role === 'statement' && isVerse && !placeAnnouncedBy(line)) line.role = 'prose';
    if (isWording(line) || line.block !== undefined || text.length > 50 || isData(text)) continue;
    const opensText =
      /statement|prose/.test(below?.role ?? '') && !(follows && WORDS.test(above.text));
    const isTitle = index === 0 ? text.includes(' ') : role === 'data' && opensText;
    if (WORDS.test(text) && (isTitle || text.endsWith(':'))) line.role = 'title';
  }
}

function isShort(text: string): boolean {
  const title = titleOf(text).replace(/ \(.*\)$/, '');
  const isSentence = isProse(title) && !/^(?:here|some|a few|(?:example|sample) in)/.test(title);
  return (
    title !== '' &&
    title.split(' ').length <= 5 &&
    !isSentence &&
    !/["|\t]|: \S|[-=]>|→| {2}/.test(title)
  );
}

function placeAnnouncedBy({ text, block }: SourceLine): Place | undefined {
  const closing = lastSentence(text);
  const title = titleOf(text.length > 200 && isShort(closing) ? closing : text).replace(
    /^\d\. /,
    '',
  );
  if (!/^(?!https?:)[a-z]/.test(title)) return undefined;
  const isHeading = block === undefined && text.length <= 200 && !/^\s*[a-z]+$/.test(text);
  if (isHeading && NOTES.test(title) && !/test ?cases/.test(title)) return 'notes';
  if (isHeading && OTHER_HEADING.test(title)) return 'statement';
  const introduces = /:\s*$/.test(text) || /^(?:test ?cases|examples)\b ?[(:,]/.test(title);
  if (!introduces && !isShort(text)) return undefined;
  if (TESTS.test(title) && !/\bworked\b|(?:in|for) the example/.test(title)) return 'tests';
  return EXAMPLE.test(title) || TESTS.test(title) ? 'example' : undefined;
}

function assignPlaces(lines: Line[], opening: Place): void {
  const hasTestCases = lines.some(({ text }) => /^test ?cases$/.test(titleOf(text)));
  let [place, opener, hasData] = [opening, lines[0], false];
  for (const line of lines) {
    let next = placeAnnouncedBy(line);
    // Beside a list of test cases, examples are there to explain.
    if (next === 'tests' && hasTestCases && !/test/i.test(line.text)) next = 'example';
    // "Example 2" within "Test cases" only parts two cases.
    if (next === 'example' && (place === 'tests' || opening === 'tests')) next = 'tests';
    // A second list for those who count from the other index would contradict the first.
    const isSecond = hasData && place === 'tests' && (!next || /test/i.test(opener?.text ?? ''));
    if (isSecond && OTHER_INDEX.test(line.text)) next = 'notes';
    if (!next && opener && closes(line, opener, hasData && place !== 'tests')) next = 'statement';
    if (next && (next !== place || !opener?.level)) [place, opener, hasData] = [next, line, false];
    hasData ||= /data|program/.test(line.role) && !OTHER_INDEX.test(line.text);
    line.place = place;
  }
  // Where nothing announces the cases, they tend to come last.
  const last = lines.every((line) => line.place === 'statement') && paragraphsOf(lines).at(-1);
  if (last && last.length > 2) for (const it of last) if (!isWording(it)) it.place = 'example';
}

function closes({ text, level, role }: Line, opener: Line, hasExample: boolean): boolean {
  const isLabel = /\b(?:truth?y|false?y|true|false|(?:in)?valid|(?:in|out)puts?)\b/i.test(text);
  if (level) return level <= (opener.level ?? 0) && !isLabel;
  // An example that a sentence opened ends where the statement goes on.
  const goesOn =
    role === 'statement' ? text.endsWith('.') : role === 'title' && opener.place === 'notes';
  return hasExample && opener.role === 'statement' && goesOn;
}
