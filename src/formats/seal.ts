import { CHECKSUM_LENGTH, checksumOf } from './checksum.ts';
import { refuse, refuseDamaged } from './failure.ts';

// A deal's query behind its length and checksum. They come first, where no cut can take them.

const NAME = 'deal=';
const LENGTH_DIGITS = 3;
const SEAL_LENGTH = NAME.length + LENGTH_DIGITS + CHECKSUM_LENGTH + '&'.length;

export function makeSealed(query: string): string {
  const length = query.length.toString(36).padStart(LENGTH_DIGITS, '0');
  return `${NAME}${length}${checksumOf(query)}&${query}`;
}

/** The query at the start of some words, over as many of them as it was broken into. */
export function parseSealed(words: string[]): string {
  const text = words.join('');
  const end = SEAL_LENGTH + parseInt(text.slice(NAME.length, NAME.length + LENGTH_DIGITS), 36);
  const query = text.slice(SEAL_LENGTH, end);
  if (text.startsWith(makeSealed(query))) return query;
  return /^[\w=&-]*/.exec(words[0]!)![0].length >= end
    ? refuseDamaged('checksum')
    : refuse('truncated');
}
