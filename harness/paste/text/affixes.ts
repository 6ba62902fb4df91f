const MAX_AFFIX = 80;

function sharedStart(cells: string[]): string {
  const [first = ''] = cells;
  let end = 0;
  while (end < MAX_AFFIX && first[end] && cells.every((it) => it[end] === first[end])) end++;
  return first.slice(0, end);
}

/** The cells without the words that start or end them all, as in `case 1:` and `f[2] is`. */
export function withoutAffixes(cells: string[]): string[] {
  if (cells.length < 2) return cells;
  const reversed = (text: string): string => [...text.slice(-MAX_AFFIX)].reverse().join('');
  const trimmed = cells.map((it) => (it.includes('\n') ? it : it.trim()));
  // An affix cuts no word or number, and takes no quote or bracket of a value.
  const start = sharedStart(trimmed);
  const isName = trimmed.every((it) => /^[A-Za-z]+\d+\W*$/.test(it));
  const prefix = start.replace(isName ? /\d*$/ : /(?:(?<!\w)[[({]|["'\w.-])*$/, '');
  const rests = trimmed.map((it) => it.slice(prefix.length));
  const kept = /\w[[(]$/.test(prefix) ? /^["'\w]*/ : /^[\])}"'\w]*/;
  const suffix = reversed(sharedStart(rests.map(reversed))).replace(kept, '');
  const values = rests.map((it) => it.slice(0, it.length - suffix.length));
  return values.includes('') ? cells : values;
}
