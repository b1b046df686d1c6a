import { deflateSync, Inflate } from 'fflate';
import { makeBase64, parseBase64 } from './base64.ts';
import { CHECKSUM_LENGTH, checksumOf } from './checksum.ts';
import { refuseDamaged, refuseNewer, refuseTruncated } from './failure.ts';
import { checkLimit } from './limits.ts';

// Bytes as text that survives a chat: version, own length, unpacked size, body, checksum.
// The length tells where a wrapped packet ends. The checksum ends it in a letter or a digit.

const PACKET_VERSION = 1;
const NUMBER_LENGTH = 5;
const HEADER_LENGTH = 1 + 2 * NUMBER_LENGTH;
/** Deflate expands a thousandfold at most, so a lie about the size is seen within 4 MB. */
const SLICE = 4096;

const makeNumber = (number: number): string => number.toString(36).padStart(NUMBER_LENGTH, '0');

export function makePacket(bytes: Uint8Array): string {
  const body = makeBase64(deflateSync(bytes, { level: 9 }));
  const length = HEADER_LENGTH + body.length + CHECKSUM_LENGTH;
  const text = `${PACKET_VERSION}${makeNumber(length)}${makeNumber(bytes.length)}${body}`;
  return text + checksumOf(text);
}

export function headerOf(packet: string): { length: number; size: number } {
  const header = packet.slice(0, HEADER_LENGTH);
  if (!/^([1-9][0-9a-z]*)?$/.test(header)) refuseDamaged('its start is garbled');
  if (Number(header[0]) > PACKET_VERSION) refuseNewer();
  if (header.length < HEADER_LENGTH) refuseTruncated();
  const numberAt = (start: number): number =>
    parseInt(header.slice(start, start + NUMBER_LENGTH), 36);
  return { length: numberAt(1), size: numberAt(1 + NUMBER_LENGTH) };
}

function inflate(deflated: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((part) => {
    checkLimit('unpackedSize', filled + part.length);
    if (filled + part.length > size) refuseDamaged('it is larger than it says');
    bytes.set(part, filled);
    filled += part.length;
  });
  for (let start = 0; start < deflated.length; start += SLICE) {
    stream.push(deflated.subarray(start, start + SLICE), start + SLICE >= deflated.length);
  }
  return filled === size ? bytes : refuseDamaged('it is smaller than it says');
}

/** Whatever follows the packet in `text` is ignored. */
export function parsePacket(text: string): Uint8Array {
  const { length, size } = headerOf(text);
  checkLimit('unpackedSize', size);
  if (text.length < length) refuseTruncated();
  const content = text.slice(0, length - CHECKSUM_LENGTH);
  // No honest body is much longer than what it unpacks to.
  const isSound = length < 2 * size + 100 && text.startsWith(checksumOf(content), content.length);
  if (!isSound) refuseDamaged('part of it is changed or missing');
  return inflate(parseBase64(content.slice(HEADER_LENGTH)), size);
}
