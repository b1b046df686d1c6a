import { playReplay, type GameOptions, type Replay, type Snapshot } from '../engine/index.ts';
import { parseBackupFile, parseProfile, type Backup } from './backup.ts';
import { attempt, refuse, refuseForeign, type Parsed } from './failure.ts';
import { looksLikeFile, parseFields } from './json.ts';
import { checkLimit } from './limits.ts';
import { parseDeal, parseLinkedReplay } from './link.ts';
import { findLink } from './message.ts';
import { replayOf, type Recording } from './recording.ts';
import { parseReplayFile } from './replay.ts';

/** Anything that can come from outside, checked. */
export type Shared =
  | { type: 'deal'; options: GameOptions }
  /** A replay carries no result: `result` is what playing it again gave. */
  | { type: 'replay'; replay: Replay; result: Snapshot }
  | { type: 'backup'; backup: Backup };

function played(recording: Recording): Shared {
  const replay = replayOf(recording);
  return { type: 'replay', replay, result: playReplay(replay).snapshot() };
}

function fromFile(text: string): Shared {
  const fields = parseFields(text);
  if (fields.format === 'spinfall-replay') return played(parseReplayFile(fields));
  if (fields.format !== 'spinfall-backup') refuseForeign();
  return { type: 'backup', backup: parseBackupFile(fields) };
}

function fromMessage(message: string): Shared {
  const { name, text } = findLink(message);
  if (name === 'replay') return played(parseLinkedReplay(text));
  if (name === 'profile') return { type: 'backup', backup: parseProfile(text) };
  return { type: 'deal', options: parseDeal(text) };
}

/** Chat apps put pasted JSON in a code block. */
function unfenced(text: string): string {
  const isFenced = text.startsWith('```') && text.endsWith('```');
  return isFenced ? text.slice(3, -3).replace(/^json/, '').trim() : text;
}

function fromText(whole: string): Shared {
  checkLimit('size', whole.length);
  const text = unfenced(whole.trim());
  if (!text) refuse('empty', 'This is empty.');
  return looksLikeFile(text) ? fromFile(text) : fromMessage(text);
}

/** Without a byte order mark, UTF-16 shows by the zero that goes with each Latin letter. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 1000);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(0) === zerosAt(1)) return 'utf-8';
  return zerosAt(0) > zerosAt(1) ? 'utf-16be' : 'utf-16le';
}

/** A link, a bare `#hash`, a message that holds a link, or a file's text. Never throws. */
export function parseText(text: string): Parsed<Shared> {
  return attempt(() => fromText(text));
}

/** Goes by the content alone, never by a name. Never throws. */
export function parseFile(bytes: Uint8Array): Parsed<Shared> {
  return attempt(() => {
    checkLimit('size', bytes.length);
    return fromText(new TextDecoder(encodingOf(bytes)).decode(bytes));
  });
}
