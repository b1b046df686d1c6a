import { withStandardRules } from '../catalog/index.ts';
import type { GameOptions, Replay } from '../engine/index.ts';
import { checkLimit, MOST } from './limits.ts';
import { makeQuery, parseQuery } from './query.ts';
import { packRecording, recordingOf, unpackRecording, type Recording } from './recording.ts';

/** Chat apps cut or refuse messages of about 4,000 characters and more. */
const LONGEST_LINK = 4000;
/** The engine allows lower boards, for its tests. */
const LEAST_ROWS = 8;

const linkTo = (base: string, hash: string): string => `${base.split('#')[0]}#${hash}`;

export function makeDealLink(base: string, options: GameOptions): string {
  return linkTo(base, makeQuery(withStandardRules(options)));
}

export function parseDeal(query: string): GameOptions {
  return parseQuery(query, LEAST_ROWS);
}

/** Null when the game is too long for a link. */
export function makeReplayLink(base: string, replay: Replay): string | null {
  if (replay.inputs.length > MOST.linkInputs || replay.time > MOST.linkLength) return null;
  const link = linkTo(base, `replay=${packRecording(recordingOf(replay))}`);
  return link.length <= LONGEST_LINK ? link : null;
}

export function parseLinkedReplay(packet: string): Recording {
  const recording = unpackRecording(packet);
  checkLimit('linkInputs', recording.codes.length);
  checkLimit('linkLength', recording.time);
  return recording;
}
