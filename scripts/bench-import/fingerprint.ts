import { createHash } from 'node:crypto';
import type { Value } from '../../harness/values/value.ts';

const NUMBER = /^[-+]?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const WORDS = new Map(
  Object.entries({ true: '1', truthy: '1', false: '0', falsy: '0', falsey: '0', none: 'null' }),
);

export function digestOf(text: string, length: number): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, length);
}

/** Four characters that stand for a case, so that a label holds none of its question's text. */
export function fingerprintOf(input: Value[], output: Value): string {
  return digestOf(JSON.stringify([tokensOf(input), tokensOf(output)]), 4);
}

/** A value less what a question seldom settles: its nesting, its number types and its margin. */
function tokensOf(value: Value): string[] {
  if (Array.isArray(value) || value instanceof Set || value instanceof Map)
    return [...value].flatMap(tokensOf);
  if (value && typeof value === 'object') return Object.entries(value).flatMap(tokensOf);
  const rows = String(value).split('\n');
  const filled = rows.map((row) => row.trimEnd()).filter(Boolean);
  const margin = Math.min(...filled.map((row) => row.search(/\S/)));
  return filled.flatMap((row) => {
    const items = row.match(/[^\s,;[\](){}]+/g) ?? [];
    const isList = /^\s*[[({].*[\])}],?$/.test(row) || items.every((it) => /^[-+\d.]+$/.test(it));
    return (isList && (items[0] || /^\s*\[\]$/.test(row)) ? items : [row.slice(margin)]).map(plain);
  });
}

function plain(token: string): string {
  if (!NUMBER.test(token)) return WORDS.get(token.toLowerCase()) ?? token;
  return Number(token).toPrecision(Number.isInteger(Number(token)) ? 13 : 5);
}
