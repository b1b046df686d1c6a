import * as v from 'valibot';
import { createGame, type GameOptions, type Replay } from '../engine/index.ts';
import { Count } from '../formats/fields.ts';
import { codeOf } from '../formats/input-code.ts';
import { ResultSchema } from '../formats/result-schema.ts';
import type { Result } from '../formats/result.ts';
import { LogSchema, readInputs, removeLog, seal, type Log } from './log.ts';
import { read, type Records } from './records.ts';

// A game in the history is a result, a replay record, and the chunks of its log.
export const RESULTS = 'result/';
export const REPLAYS = 'replay/';

const Options = v.custom<GameOptions>((options) => {
  try {
    return options !== undefined && Boolean(createGame(options as GameOptions));
  } catch {
    return false;
  }
});
const ReplayRecord = v.object({ options: Options, time: Count, log: LogSchema });

export function readResult(records: Records, id: string): Result | undefined {
  return read(records, RESULTS + id, ResultSchema);
}

/** Newest first. */
export function readResults(records: Records): Result[] {
  return records
    .keys(RESULTS)
    .flatMap((key) => read(records, key, ResultSchema) ?? [])
    .sort((a, b) => b.at - a.at);
}

export function readReplay(records: Records, id: string): Replay | null {
  const stored = read(records, REPLAYS + id, ReplayRecord);
  const inputs = stored && readInputs(records, id, stored.log);
  return inputs ? { options: stored.options, inputs, time: stored.time } : null;
}

export function logOf(replay: Replay | null): Log | null {
  return replay && { chunks: 0, tail: replay.inputs.map(codeOf) };
}

export function putPastGame(records: Records, result: Result, replay: Replay | null): void {
  records.put(RESULTS + result.id, result);
  if (!replay) return;
  const { options, time } = replay;
  records.put(REPLAYS + result.id, { options, time, log: seal(records, result.id, logOf(replay)) });
}

export function removePastGame(records: Records, id: string): void {
  removeLog(records, id, read(records, REPLAYS + id, ReplayRecord)?.log);
  records.remove(REPLAYS + id);
  records.remove(RESULTS + id);
}
