import * as v from 'valibot';
import type { Replay } from '../engine/index.ts';
import type { Dare } from '../player/challenges.ts';
import type { Marks } from '../player/game-info.ts';
import { linkTo } from './deal-link.ts';
import { checked, makeFile } from './json.ts';
import { checkLimit, MOST } from './limits.ts';
import { packRecording, recordingOf, unpackRecording, type Recording } from './recording.ts';
import { SHARED_FORMATS } from './versions.ts';

/** Chat apps cut or refuse messages of about 4,000 characters and more. */
const LONGEST_LINK = 4000;

const packed = (replay: Replay, marks?: Marks, dare?: Dare): string =>
  packRecording({ ...recordingOf(replay), marks, dare });

/** Null when the game is too long for a link. */
export function makeReplayLink(
  base: string,
  replay: Replay,
  marks?: Marks,
  dare?: Dare,
): string | null {
  if (replay.inputs.length > MOST.linkInputs || replay.time > MOST.linkLength) return null;
  const link = linkTo(base, `replay=${packed(replay, marks, dare)}`);
  return link.length <= LONGEST_LINK ? link : null;
}

export function parseLinkedReplay(packet: string): Recording {
  const recording = unpackRecording(packet);
  checkLimit('linkInputs', recording.codes.length);
  checkLimit('linkLength', recording.time);
  return recording;
}

export function makeReplayFile(replay: Replay, marks?: Marks, dare?: Dare): string {
  return makeFile(SHARED_FORMATS.replayFile, { replay: packed(replay, marks, dare) });
}

export function parseReplayFile(fields: unknown): Recording {
  return unpackRecording(checked(v.object({ replay: v.string() }), fields).replay);
}
