import { refuse } from './failure.ts';
import { OPTION_NAMES } from './fields.ts';
import { looksLikeFile } from './json.ts';
import { checkLimit, MOST } from './limits.ts';
import { parseSealed } from './seal.ts';

// Finds a link or a file in whatever a chat app or a mail program has made of it.

export type Found = { type: 'file' | 'replay' | 'profile' | 'deal' | 'fumen'; text: string };

const MOST_HASHES = 50;
const LONGEST_DEAL = 5000;
/** No mail is wrapped narrower. */
const FULL_LINE = 64;

/** White space, and the marks with which a mail quotes a line. */
const GAP = /\s[\s>]*/;
const INVISIBLE = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
/** What is shown for a link: cut short with dots, or in Markdown's brackets. */
const LABEL = /^[^\s)]*(…|\.{3})|^[^[\]()\n]*\]\(/;
/** A query as far as the first character of its last option's value. */
const UP_TO_LAST_VALUE = new RegExp(`^([\\w-]+=[\\w-]*&)*(${OPTION_NAMES.join('|')})=[\\w-]`);

/** It may be wrapped, so the first word of each line that follows may be part of it. */
const FUMEN = /[vmd]11[05]@[\w+/?]*(\r?\n[\w+/?]+)*/;

function unescaped(text: string): string {
  let plain = text.replace(INVISIBLE, '');
  for (let round = 0; round < 3; round++) {
    plain = plain
      .replace(/%(?:\r?\n)?([\da-f])(?:\r?\n)?([\da-f])/gi, (_, high: string, low: string) =>
        String.fromCharCode(parseInt(high + low, 16)),
      )
      .replace(/&(amp|#0?38);/gi, '&')
      .replace(/\\([-_=&#.])/g, '$1');
  }
  return plain;
}

/** With no seal to go by, a query ends with the word in which its last value begins. */
function unsealedQuery(words: string[]): string {
  const least = UP_TO_LAST_VALUE.exec(words.join(''))?.[0].length ?? 1;
  const text = words.reduce((start, word) => (start.length < least ? start + word : start));
  const [query] = /^([\w=&?-]|\.\d)*/.exec(text)!;
  return query.replace(/(\w)[?_-]{1,9}$|(\d)=$/, '$1$2').replaceAll('?', '&');
}

/** Digits alone on the line below a long link are the rest of its last number. */
function withLastLine(address: string, text: string): string {
  return text.replace(/^([\w=&\s>-]*?=\d+)\r?\n[> ]*(?=\d+[^\w\n]*$)/m, (whole, start: string) =>
    address.length + start.length >= FULL_LINE ? start : whole,
  );
}

function foundAfterHash(address: string, text: string): Found | undefined {
  const [, type, packet] =
    /^(replay|profile|deal)=(?![a-z])([\w-]*)/i.exec(text.split(GAP).join('')) ?? [];
  if (type === 'replay' || type === 'profile') return { type, text: packet! };

  const start = text.slice(0, LONGEST_DEAL);
  if (type === 'deal') return { type, text: parseSealed(start.split(GAP)) };

  const query = unsealedQuery(withLastLine(address, start).split(GAP));
  // Many a site has a version, and no deal has that alone.
  const isOurs = (name: string): boolean => name !== 'version' && `&${query}`.includes(`&${name}=`);
  if (!OPTION_NAMES.some(isOurs)) return;
  const last = query.split('&').at(-1)!;
  if (last && OPTION_NAMES.some((name) => `${name}=`.startsWith(last))) refuse('truncated');
  return { type: 'deal', text: query };
}

function findLink(message: string): Found {
  // Only a link can be too big. Any other long text is simply not ours.
  if (/#(replay|profile)=/.test(message)) checkLimit('messageSize', message.length);
  const parts = unescaped(message.slice(0, MOST.messageSize)).split('#', MOST_HASHES);
  const links = parts
    .slice(1)
    .map((text, index) => ({ address: parts[index]!.split(GAP).at(-1)!, text }))
    .sort((a, b) => Number(LABEL.test(a.text)) - Number(LABEL.test(b.text)));
  for (const { address, text } of links) {
    const found = foundAfterHash(address, text);
    if (found) return found;
  }
  const [fumen] = FUMEN.exec(parts.join('#')) ?? refuse('foreign');
  return { type: 'fumen', text: fumen };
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
