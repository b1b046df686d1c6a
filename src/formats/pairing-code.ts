import { RULES_VERSION } from '../engine/index.ts';
import { makeBase64, parseBase64 } from './base64.ts';
import { CHECKSUM_LENGTH, checksumOf } from './checksum.ts';
import { attempt, refuse, refuseDamaged, type Parsed } from './failure.ts';
import { checkLimit } from './limits.ts';
import { isLocalAddress, MOST_ADDRESSES, type Contact } from './sdp.ts';

/** What one phone shows the other. An answer repeats the `id` of its offer. */
export interface PairingCode extends Contact {
  type: 'offer' | 'answer';
  /** 32 random bits, which also deal the rounds. */
  id: number;
}

/** Of the code and of the reports. Nothing is migrated: both phones must have the same. */
const PROTOCOL_VERSION = 1;
const NAME = 'spinfall-pair,';
const HEADER = `${NAME}${PROTOCOL_VERSION}.${RULES_VERSION},`;

const ICE = '[A-Za-z0-9+/]';
const ADDRESS = '[0-9a-z.:-]{3,45}/\\d{1,5}';
const FIELDS = new RegExp(
  `^(offer|answer),([0-9a-z]{1,7}),(${ICE}{4,64}),(${ICE}{22,64}),([\\w-]{43}),` +
    `((?:${ADDRESS},){1,${MOST_ADDRESSES}})([0-9a-z]{${CHECKSUM_LENGTH}})`,
);

export function makePairingCode(code: PairingCode): string {
  const { type, id, user, password, fingerprint, addresses } = code;
  const places = addresses.map(({ host, port }) => `${host}/${port}`);
  const fields = [type, id.toString(36), user, password, makeBase64(fingerprint), ...places];
  const text = `${HEADER}${fields.join(',')},`;
  return text + checksumOf(text);
}

function parse(message: string): PairingCode {
  checkLimit('messageSize', message.length);
  // A chat may wrap the code, and put words around it.
  const joined = message.replace(/\s/g, '');
  if (!joined.includes(NAME)) refuse('foreign');
  const text = joined.slice(joined.indexOf(NAME));
  if (!text.startsWith(HEADER)) refuse(/^[^,]+,\d+\.\d+,/.test(text) ? 'newer' : 'truncated');
  const [whole, type, id, user, password, fingerprint, places, checksum] =
    FIELDS.exec(text.slice(HEADER.length)) ?? refuseDamaged('syntax');
  if (checksum !== checksumOf(HEADER + whole.slice(0, -CHECKSUM_LENGTH))) refuseDamaged('checksum');
  const addresses = places!
    .split(',')
    .slice(0, -1)
    .map((place) => ({ host: place.split('/')[0]!, port: Number(place.split('/')[1]) }));
  // No code can make a phone call out to the internet.
  if (!addresses.every(isLocalAddress)) refuse('foreign');
  return {
    type: type as PairingCode['type'],
    id: parseInt(id!, 36) >>> 0,
    user: user!,
    password: password!,
    fingerprint: parseBase64(fingerprint!),
    addresses,
  };
}

/** A code of any other version, older too, fails as `newer`. */
export const parsePairingCode = (message: string): Parsed<PairingCode> =>
  attempt(() => parse(message));
