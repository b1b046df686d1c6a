import * as v from 'valibot';
import { ProgressSchema, salvageProgress } from '../formats/progress.ts';
import { parseSettings } from '../formats/settings.ts';
import { mergeProgress, NO_PROGRESS, type Progress } from '../player/progress.ts';
import type { Settings } from '../player/settings.ts';
import { read, type Records } from './records.ts';

export const SETTINGS = 'settings';
export const PROGRESS = 'progress';

const SettingsRecord = v.object({ settings: v.record(v.string(), v.unknown()) });

export function readSettings(records: Records): Settings {
  return parseSettings(read(records, SETTINGS, SettingsRecord)?.settings);
}

export function changeSettings(records: Records, change: Partial<Settings>): void {
  records.put(SETTINGS, { settings: { ...readSettings(records), ...change } });
}

export function readProgress(records: Records): Progress {
  return read(records, PROGRESS, ProgressSchema, salvageProgress) ?? NO_PROGRESS;
}

export function addProgress(records: Records, part: Progress): Progress {
  const whole = mergeProgress(readProgress(records), part);
  records.put(PROGRESS, whole);
  return whole;
}
