import type * as v from 'valibot';
import { CODES_PER_MS } from '../formats/input-code.ts';
import type { Recording } from '../formats/recording.ts';
import { ResultSchema } from '../formats/result.ts';
import type { Result } from '../player/result.ts';
import { REPLAYS, RESULTS } from './keys.ts';
import { readCodes, seal, type Log } from './log.ts';
import { ReplayRecord } from './past-games.ts';
import { read, type Records } from './records.ts';

// Reads and writes one game of the history whole, for replays, backups and imports.

export function readResult(records: Records, id: string): Result | undefined {
  return read(records, RESULTS + id, ResultSchema);
}

/** Null if part of the log is lost, or its times are out of order. */
export function joinLog(
  records: Records,
  id: string,
  { options, time, log }: v.InferOutput<typeof ReplayRecord>,
): Recording | null {
  const codes = readCodes(records, id, log);
  const times = [...(codes ?? []).map((code) => Math.floor(code / CODES_PER_MS)), time];
  const isInOrder = times.every((at, index) => at >= (times[index - 1] ?? 0));
  return codes && isInOrder ? { options, codes, time } : null;
}

export function readRecording(records: Records, id: string): Recording | null {
  const stored = read(records, REPLAYS + id, ReplayRecord);
  return stored ? joinLog(records, id, stored) : null;
}

export function putLog(records: Records, id: string, replay: Recording | null): Log | null {
  return replay && seal(records, id, { chunks: 0, tail: replay.codes });
}

export function putPastGame(records: Records, result: Result, replay: Recording | null): void {
  records.put(RESULTS + result.id, result);
  if (!replay) return;
  const { options, time } = replay;
  records.put(REPLAYS + result.id, { options, time, log: putLog(records, result.id, replay) });
}
