import { MODES, RULE_SETS } from '../engine/index.ts';
import { refuse } from './failure.ts';
import { looksLikeFile } from './json.ts';
import { checkLimit, MOST } from './limits.ts';
import { OPTION_NAMES } from './query.ts';

// Finds a link or a file in whatever a chat app or a mail program has made of it.

export type Found = { type: 'file' | 'replay' | 'profile' | 'deal'; text: string };

const MOST_HASHES = 50;
const LONGEST_DEAL = 5000;
const WORDS = [...Object.keys(MODES), ...Object.keys(RULE_SETS)];

/** White space, and the marks with which a mail quotes a line. */
const GAP = /\s[\s>]*/g;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
/** A gap, then what could be part of a query: no bracket, quote or punctuation of another script. */
const STRETCH = /(\s[\s>]*)?([^\s)\]}>"'`*,;!|\u007f-\uffff]+)/gy;

function unescaped(text: string): string {
  let plain = text.replace(INVISIBLE, '');
  for (let round = 0; round < 3; round++) {
    plain = plain
      .replace(/%(?:\r?\n)?([\da-f])(?:\r?\n)?([\da-f])/gi, (_, high: string, low: string) =>
        String.fromCharCode(parseInt(high + low, 16)),
      )
      .replace(/&(amp|#0?38);/gi, '&');
  }
  return plain;
}

/** Whether `next`, found after a gap, is more of the query or else the sender's own words. */
function continues(query: string, gap: string, next: string, rest: string): boolean {
  if (/^[\w-]*[=&]/.test(next)) return true;
  const [name, value] = query.split('&').at(-1)!.split('=');
  if (value === undefined || !/^\w/.test(next)) return false;
  if (name === 'start' || WORDS.includes(value + next.split(/\W/)[0])) return true;
  const isNumber = /^\d*$/.test(value) && /^\d+\W*$/.test(next);
  // Digits that share their line with words, as in "3 stars!", are not part of the link.
  return isNumber && (value === '' || (gap.includes('\n') && !/^[^\n]*[\p{L}\d]/u.test(rest)));
}

function queryAtStartOf(text: string): string {
  let query = '';
  for (const { 0: whole, 1: gap, 2: next, index } of text.matchAll(STRETCH)) {
    const rest = text.slice(index + whole.length);
    // A name may be broken more than once, so it runs on to its equals sign.
    const isInName = /(^|&)[a-z]*$/i.test(query) && /^[a-z\s>]{0,40}=/i.test(next + rest);
    if (gap && !isInName && !continues(query, gap, next!, rest)) break;
    query += next;
  }
  return query.replace(/[.:?_~]{1,9}$/, '').replaceAll('?', '&');
}

function foundAfterHash(text: string): Found | undefined {
  const packet = /^(replay|profile)=([\w-]*)/.exec(text.replace(GAP, ''));
  if (packet) return { type: packet[1] as Found['type'], text: packet[2]! };

  const query = queryAtStartOf(text.slice(0, LONGEST_DEAL));
  const parts = query.split('&');
  if (!OPTION_NAMES.some((name) => parts.some((part) => part.startsWith(`${name}=`)))) return;
  const last = parts.at(-1)!;
  if (last && OPTION_NAMES.some((name) => `${name}=`.startsWith(last))) refuse('truncated');
  return { type: 'deal', text: query };
}

function findLink(message: string): Found {
  // Only a link can be too big. Any other long text is simply not ours.
  if (/#(replay|profile)=/.test(message)) checkLimit('messageSize', message.length);
  for (const text of unescaped(message.slice(0, MOST.messageSize))
    .split('#', MOST_HASHES)
    .slice(1)) {
    const found = foundAfterHash(text);
    if (found) return found;
  }
  refuse('foreign');
}

/** Chat apps put pasted JSON in a code block. */
function unfenced(text: string): string {
  const isFenced = text.startsWith('```') && text.endsWith('```');
  return isFenced ? text.slice(3, -3).replace(/^json/, '').trim() : text;
}

export function findContent(whole: string): Found {
  checkLimit('size', whole.length);
  const text = unfenced(whole.trim());
  if (!text) refuse('empty');
  return looksLikeFile(text) ? { type: 'file', text } : findLink(text);
}
