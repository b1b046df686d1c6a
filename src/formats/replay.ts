import * as v from 'valibot';
import type { Replay } from '../engine/index.ts';
import { checked } from './failure.ts';
import { makeFile } from './json.ts';
import { packRecording, recordingOf, unpackRecording, type Recording } from './recording.ts';

export function makeReplayFile(replay: Replay): string {
  return makeFile('spinfall-replay', { replay: packRecording(recordingOf(replay)) });
}

export function parseReplayFile(fields: unknown): Recording {
  return unpackRecording(checked(v.object({ replay: v.string() }), fields).replay);
}
